//! The questions that a checker must answer plainly, before its word on an output counts.

use super::record::Record;
use super::reply::{Kind, Reply};
use super::spoiled::spoiled;
use crate::failure::Failure;
use crate::judge::cases::test::Test;
use crate::judge::comparison::ruling::Ruling;
use crate::judge::doubt::Doubt;
use crate::judge::excerpt::{indented, text_excerpt};
use crate::judge::helper::{Given, Helper, NamedText};

const SAYS: &str = "the checker says:";
const SAYS_IN_EXCHANGE: &str = "with those two exchanged, the checker says:";
const HOW_IT_ENDS: &str = "a checker gets the names of three files: the input, the output and the \
                           answer. BOJ's own take the last two in the other order. It must end \
                           with status 0 for a right output, and with status 1 for any other";
const EITHER_CRASHED_IT: &str = "either the checker or the output may be at fault. If the output \
                                 is wrong, let the checker end with status 1 on it, or fail an \
                                 assertion";
const STATUS_3: &str = "by testlib's rule, status 3 says that the expected answer or the checker \
                        is at fault: check both";
const ONE_WAY_ONLY: &str = "two right answers can change places. Either the checker takes the \
                            answer before the output, as BOJ's own do, and must be changed to the \
                            order INPUT OUTPUT ANSWER. Or the output is better than the expected \
                            answer, which is then wrong. Or the checker relies on the answer's \
                            form, as `sorted(output) != answer` does, and must treat both files \
                            alike";
const END_BY_STATUS: &str = "the checker must end with status 1 for a wrong output, or fail an \
                             assertion, and with status 0 only for a right one. A crash does not \
                             count. Look for a result that is returned and never used, or for an \
                             exit inside a thread";
const SAY_NOTHING_NEW: &str = "the judge cannot read a verdict in words. Let the checker end with \
                               status 1 for a wrong output, and remove any debugging output";

/// The checker at work on one output.
pub struct Hearing<'a> {
    pub checker: &'a Helper,
    pub test: &'a Test,
    pub output: &'a str,
    pub answer: &'a str,
    /// Who has printed the output.
    pub author: &'a str,
    pub record: &'a Record,
}

impl Hearing<'_> {
    /// A fault that shows without this output concerns every program, so that is a failure.
    pub fn ruling(&self) -> Result<Ruling, Failure> {
        let reply = self.ask(self.output, self.answer)?;
        if reply.kind == Kind::Accepts {
            return self.confirm(&reply);
        }
        self.reply_to_the_answer()?;
        self.reply_to_an_empty_output()?;
        let step = match reply.kind {
            Kind::Rejects => return Ok(Ruling::Refused(reply.message)),
            // No checker may accept this, and most crash on it.
            _ if self.output.is_empty() => return Ok(Ruling::Refused(Vec::new())),
            Kind::BlamesTheAnswer => STATUS_3,
            _ => EITHER_CRASHED_IT,
        };
        let what = format!("{} the output of {}", reply.verb, self.author);
        Ok(Ruling::Unclear(self.doubt(&what, &reply.says(SAYS), step)))
    }

    fn confirm(&self, acceptance: &Reply) -> Result<Ruling, Failure> {
        let exchanged = self.ask(self.answer, self.output)?;
        let doubt_beside = |usual: &Reply| self.doubt_on_acceptance(acceptance, &exchanged, usual);
        // The exchange has tried the answer too, so a run is spared while the words stay the same.
        let doubt = match self.record.first_usual.get() {
            Some(usual) if doubt_beside(usual).is_none() => None,
            _ => doubt_beside(&self.reply_to_the_answer()?),
        };
        let to_empty = self.reply_to_an_empty_output()?;
        if let Some(doubt) = doubt {
            return Ok(Ruling::Unclear(doubt));
        }
        self.record.unless_it_has_rejected(|| self.ask_about_spoiled_answers(to_empty))?;
        Ok(Ruling::Allowed)
    }

    /// One that accepts everything still crashes on an empty output, so that alone shows nothing.
    fn ask_about_spoiled_answers(&self, to_empty: Option<Reply>) -> Result<Option<Doubt>, Failure> {
        let mut lines = vec![
            format!("{} has rejected nothing, so its acceptance does not count", self.checker),
            format!("it was asked about {}", self.test.origin),
            self.case(),
        ];
        lines.extend(to_empty.map(|reply| format!("it {} an empty output", reply.verb)));
        // An empty answer has nothing to spoil.
        let right = if self.answer.is_empty() { self.output } else { self.answer };
        for output in spoiled(right) {
            let reply = self.ask(&output, self.answer)?;
            if reply.kind == Kind::Rejects {
                return Ok(None);
            }
            let title = format!("it {} this spoiled answer:", reply.verb);
            lines.push(indented(&title, &text_excerpt(&output)));
            lines.extend((!reply.message.is_empty()).then(|| reply.says(SAYS)));
        }
        Ok(Some(Doubt { finding: lines.join("\n"), step: END_BY_STATUS.into() }))
    }

    /// An acceptance counts if it holds both ways round, and hides no verdict in words.
    fn doubt_on_acceptance(
        &self,
        reply: &Reply,
        exchanged: &Reply,
        usual: &Reply,
    ) -> Option<Doubt> {
        let output = format!("the output of {}", self.author);
        let said = if reply.says_something_new(usual) {
            reply.says(SAYS)
        } else if exchanged.kind != Kind::Accepts {
            let what = format!("accepts {output} only one way round");
            return Some(self.doubt(&what, &exchanged.says(SAYS_IN_EXCHANGE), ONE_WAY_ONLY));
        } else if exchanged.says_something_new(usual) {
            exchanged.says(SAYS_IN_EXCHANGE)
        } else {
            return None;
        };
        let what = format!("ends with status 0, but says something new, on {output}");
        let both = [said, usual.says("for the expected answer, it says:")].join("\n");
        Some(self.doubt(&what, &both, SAY_NOTHING_NEW))
    }

    fn reply_to_the_answer(&self) -> Result<Reply, Failure> {
        let reply = self.ask(self.answer, self.answer)?;
        let step = match reply.kind {
            Kind::Accepts => {
                self.record.first_usual.get_or_init(|| reply.clone());
                return Ok(reply);
            }
            Kind::BlamesTheAnswer => STATUS_3.into(),
            _ => format!("either may be wrong: check that answer. Also, {HOW_IT_ENDS}"),
        };
        Err(self.error(&reply, &self.name_of_the_answer(), &step))
    }

    fn name_of_the_answer(&self) -> String {
        match self.test.reference() {
            Some(reference) => format!("the answer of the reference {reference:?}"),
            None => "the saved answer".into(),
        }
    }

    /// `None` if that would be the expected answer.
    fn reply_to_an_empty_output(&self) -> Result<Option<Reply>, Failure> {
        if self.answer.is_empty() {
            return Ok(None);
        }
        let reply = self.ask("", self.answer)?;
        match reply.kind {
            Kind::Accepts | Kind::Stopped => {
                Err(self.error(&reply, "an empty output", HOW_IT_ENDS))
            }
            _ => Ok(Some(reply)),
        }
    }

    fn ask(&self, output: &str, answer: &str) -> Result<Reply, Failure> {
        let files = [
            NamedText { name: "input.txt", text: &self.test.input },
            NamedText { name: "output.txt", text: output },
            NamedText { name: "answer.txt", text: answer },
        ];
        let run = self.checker.run(Given { files: &files, ..Given::default() }, &|| false)?;
        let reply = Reply::of(run, self.checker);
        self.record.note(&reply);
        Ok(reply)
    }

    /// `asked` names what the checker got in place of the output.
    fn error(&self, reply: &Reply, asked: &str, step: &str) -> Failure {
        let finding = self.finding(&format!("{} {asked}", reply.verb));
        Failure::with_step(&[finding, reply.says(SAYS)].join("\n"), step)
    }

    fn doubt(&self, what: &str, said: &str, step: &str) -> Doubt {
        let output = indented("the output:", &text_excerpt(self.output));
        let finding = [self.finding(what), output, said.into()].join("\n");
        Doubt { finding, step: step.into() }
    }

    fn finding(&self, what: &str) -> String {
        format!("{} {what} for {}\n{}", self.checker, self.test.origin, self.case())
    }

    fn case(&self) -> String {
        let lines = [
            indented("input:", &text_excerpt(&self.test.input)),
            indented(&(self.name_of_the_answer() + ":"), &text_excerpt(self.answer)),
        ];
        lines.join("\n")
    }
}
