"""Runs a reference or a generator, so that it finds the modules beside its original."""
import sys
from types import ModuleType, TracebackType


def report_without_this_file(kind: type, error: BaseException, trace: TracebackType) -> None:
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


_, beside, *sys.argv = sys.argv
# That folder comes last, as a learner's may well hold a queue.py or a random.py.
sys.path.append(beside)
sys.dont_write_bytecode = True
sys.excepthook = report_without_this_file

main = sys.modules["__main__"] = ModuleType("__main__")
main.__file__ = sys.argv[0]
with open(main.__file__, "rb") as source:
    exec(compile(source.read(), main.__file__, "exec"), vars(main))
