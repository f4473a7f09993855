"""The real server, in a process of its own."""

import multiprocessing
import sys

from umbra.web.http.templating import compile_all
from umbra.web.server.serve import serve

# Starting the program takes longer than most tests, so each server is forked from one that is warm.
compile_all()
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PROCESSES.set_forkserver_preload([__name__])


class Server:
    def __init__(self, data_dir):
        self.data_dir, self.port = data_dir, 0
        self.start()

    def start(self):
        self._printed, sender = _PROCESSES.Pipe(duplex=False)
        self.process = _PROCESSES.Process(target=_serve, args=(self.port, self.data_dir, sender))
        with sender:
            self.process.start()
        self.address = self._printed.recv().split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.join()
        self._printed.close()


class _Output:
    def __init__(self, sender):
        self.write = sender.send

    def flush(self):
        pass

    def isatty(self):
        return False


def _serve(port, data_dir, sender):
    sys.stdout = _Output(sender)
    serve(port, data_dir, open_browser=False)
