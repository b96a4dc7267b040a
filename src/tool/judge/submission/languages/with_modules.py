"""Runs a reference, a generator or a checker, so that it finds the modules beside its original."""
import sys


def report_without_this_file(kind: type, error: BaseException, _: object) -> None:
    trace = error.__traceback__.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


_, beside, *sys.argv = sys.argv
# That folder comes last, as a learner's may well hold a queue.py or a random.py.
sys.path.append(beside)
sys.dont_write_bytecode = True
sys.excepthook = report_without_this_file

# An import, or a call of `compile`, would slow each start. The loader reads what the build compiled.
Module, Loader = type(sys), type(__loader__)
main = sys.modules["__main__"] = Module("__main__")
main.__file__ = sys.argv[0]
exec(Loader("__main__", main.__file__).get_code("__main__"), vars(main))
