"""trowel generate."""

import hashlib
import time

from support.program import FIXTURES, ProgramTest

EXPERT = ("--rows", 16, "--cols", 30, "--mines", 99)


class GenerateTest(ProgramTest):
    def test_a_date_keeps_its_board(self):
        for day, code, top_row in (("1970-01-01", "B1N50-G2GH5-PGQ00-00Y6", ".......*....*..."),
                                   ("2024-02-29", "B1N50-G2GH5-PGQ9N-303Z", "*....*..**.**..."),
                                   ("9999-12-31", "B1N50-G2GH5-PJ3R2-G015", ".........***.*..")):
            [board] = self.json_lines("generate", "--daily", day)
            self.assertEqual((board["code"], board["start"], board["mines"], board["layout"][0]),
                             (code, [8, 8], 40, top_row))
        self.assertEqual(self.json_lines("generate", "--daily", "2024-02-28", "--count", 2)[1],
                         *self.json_lines("generate", "--daily", "2024-02-29"))

    def test_daily_alone_is_today_and_takes_only_a_real_date(self):
        # The second board is tomorrow's, in case midnight passes.
        boards = self.json_lines("generate", "--daily", time.strftime("%Y-%m-%d"), "--count", 2)
        self.assertIn(*self.json_lines("generate", "--daily"), boards)
        for wrong in "2023-02-29", "2024-2-9", "1969-12-31", "2024-00-10", "2024-01-00", "soon":
            self.assertIn("YYYY-MM-DD", self.trowel("generate", "--daily", wrong, status=2).stderr)
        for other in ("--seed", 1), ("--start", "0,0"):
            self.trowel("generate", "--daily", *other, status=2)

    def test_boards_are_the_same_on_any_number_of_threads(self):
        options = ("generate", *EXPERT, "--no-guess", "--seed", 5, "--count", 70)
        boards = self.json_lines(*options, "--threads", 1)
        self.assertEqual(self.json_lines(*options, "--threads", 3), boards)
        self.assertEqual(len({"".join(board["layout"]) for board in boards}), 70)
        self.assertEqual(list(boards[0]), ["rows", "cols", "mines", "start", "layout", "code"])
        self.assertEqual(boards[0]["start"], [8, 15])
        self.assertEqual("".join(boards[69]["layout"]).count("*"), 99)

    def test_a_code_deals_its_board_again(self):
        for options in (EXPERT, ("--mode", "dig", "--needs", "pair", "--start", "0,9")):
            board = self.json_lines("generate", *options, "--count", 3, "--seed", 1)[2]
            typed = board["code"].lower().replace("-", " ")
            self.assertEqual(self.json_lines("generate", typed), [board])

    def test_codes_and_seeds_of_version_1_keep_their_boards(self):
        """Never edit the fixture: people hold these codes. Add a generator version instead."""
        for line in (FIXTURES / "codes/version1.tsv").read_text().splitlines():
            code, digest, options = line.split("\t")
            with self.subTest(options):
                [board] = self.json_lines("generate", code)
                layout = "".join(board["layout"]).encode()
                self.assertEqual(hashlib.sha1(layout).hexdigest()[:12], digest)
                self.assertEqual(self.json_lines("generate", *options.split()), [board])

    def test_text_names_the_board_in_the_games_words(self):
        text = self.trowel("generate", "--mode", "dig", "--mines", 7, "--no-guess", "--seed", 1).stdout
        self.assertRegex(text, r"^B1\S+  10 x 10, 7 artifacts, start at 5,5\n([.*]{10}\n){10}\n$")

    def test_no_board_stands_in_for_one_that_was_not_found(self):
        done = self.trowel("generate", "--mode", "bombs", "--needs", "chain", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("too few bombs", done.stderr)

    def test_bad_input_is_refused(self):
        for arguments, cause in (
            (("--no-guess", "--start", "9,0"), "off the board"),
            (("B1234-56789-ABCDE",), "slip"),
            (("B1234-56789-ABCDE", "--rows", 9), "leave out the board options"),
        ):
            self.assertIn(cause, self.trowel("generate", *arguments, status=2).stderr)
