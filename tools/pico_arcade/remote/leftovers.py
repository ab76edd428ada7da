"""Code to run on the Pico, about what an earlier program left there. Each sets `answer`."""

# This is given the file's `name`.
# A thread would go on running beside the firmware, so here it cannot be started.
TRY_BOOT = """
import os, sys
sys.modules["_thread"] = None
sys.path[:] = ["", ".frozen", "/lib"]
try:
    exec(open(name).read(), {"__name__": "__main__"})
    answer = "" if os.getcwd() == "/" else "changes to a folder where our main.py is not"
except Exception:
    answer = "fails, or starts a thread"
sys.path[:] = [".frozen"]
sys.modules.pop("json", None)
"""

# Before MicroPython 1.25, a soft reset stops the second core but forgets that it has. The
# next write to flash then waits for ever for that core to pause (micropython/micropython
# issues 15192 and 16619). A thread that ends at once leaves the core able to answer.
# It is started only where a file speaks of threads, or there are too many files to tell.
MENTIONS_THREADS = """
import os, time
start = time.ticks_ms()
def mentions(folder):
    for name, kind, *_ in os.ilistdir(folder):
        path = folder + name
        if time.ticks_diff(time.ticks_ms(), start) > 5000:
            return True
        if kind == 0x4000:
            if mentions(path + "/"):
                return True
        elif ".py" in name or ".mpy" in name:
            with open(path, "rb") as file:
                text = b""
                while chunk := file.read(2048):
                    text = text[-6:] + chunk
                    if b"_thread" in text:
                        return True
answer = mentions("/")
"""

WAKE_SECOND_CORE = """
answer = ""
try:
    import _thread
    _thread.start_new_thread(lambda: None, ())
except (ImportError, OSError):  # It has no threads, or that core is awake and busy.
    pass
"""
