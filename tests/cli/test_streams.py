"""Standard streams that are full, closed, or have lost their reader."""

import os
import subprocess

from support.program import GAMES, PROGRAM, ProgramTest, posix_only


# Started with a closed stream, Wine can hang its own server.
@posix_only
class Streams(ProgramTest):
    def redirected(self, redirection, *args, **streams):
        command = ["sh", "-c", f'exec "$@" {redirection}', "sh", PROGRAM, *map(str, args)]
        return subprocess.run(command, env=self.env, cwd=self.home, stdout=subprocess.PIPE, **streams)

    def test_a_lost_message_does_not_stop_the_work(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for redirection in "2>/dev/full", "2>&-", "":
            done = self.redirected(redirection, "info", "absent.avf", GAMES / "board.mbf", stderr=writer)
            self.assertEqual(done.returncode, 2, redirection)
            self.assertIn(b"board.mbf (MBF)", done.stdout)
            self.assertEqual(self.redirected(redirection, "assignment", stderr=writer).returncode, 0)

    def test_closed_streams_leave_the_history_whole(self):
        done = self.redirected("<&- >&- 2>&-", "history", "--import", GAMES / "version2.rmv")
        self.assertEqual(done.returncode, 0)
        self.assertEqual(len(self.json_lines("history")), 1)

    def test_lost_output_is_a_failure(self):
        for redirection in ">/dev/full 2>&-", ">&- 2>/dev/full":
            self.assertEqual(self.redirected(redirection, "generate").returncode, 1)
