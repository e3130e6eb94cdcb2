import json
import subprocess

from support.program import CASES, PROGRAM, ProgramTest, posix_only

ONE_ONE = "5x2x2\nHHHHH\n11HHH\n"
THIRDS = "2x2x1\n1H\nHF\n"


class SolveTest(ProgramTest):
    def file(self, text, name="position.mine", encoding="utf-8"):
        (self.home / name).write_bytes(text.encode(encoding))
        return name

    def test_json_has_the_odds_the_certain_cells_and_the_hint(self):
        (answer,) = self.json_lines("solve", self.file(ONE_ONE))
        self.assertTrue(answer["exact"])
        self.assertEqual(answer["odds"], [[0.5, 0.5, 0, 0.25, 0.25], [None, None, 0, 0.25, 0.25]])
        self.assertEqual(answer["safe"], [[0, 2], [1, 2]])
        self.assertEqual(answer["mined"], [])
        self.assertIn(answer["best"], answer["safe"])
        self.assertEqual(answer["hint"]["technique"], "pair")
        self.assertEqual(answer["hint"]["clues"], [[1, 0], [1, 1]])
        self.assertEqual(answer["hint"]["cells"], answer["safe"])
        self.assertIn("1-1 pattern", answer["hint"]["text"])

    def test_a_long_chain_comes_in_short_lines_with_their_cells(self):
        (answer,) = self.json_lines("solve", CASES / "long_chain.mine")
        lines = answer["hint"]["lines"]
        self.assertEqual(" ".join(line["text"] for line in lines), answer["hint"]["text"])
        self.assertTrue(all(len(line["text"].split()) <= 30 and line["cells"] for line in lines))
        self.assertEqual(lines[1]["supposed_mined"], [answer["best"]])
        self.assertEqual(lines[-1]["safe"], [answer["best"]])

    def test_text_shows_the_board_with_the_hint_or_the_odds(self):
        name = self.file(ONE_ONE)
        self.assertIn("  1 (1)(1) ✓  #  #\n", self.trowel("solve", name).stdout)
        self.assertIn("50%  50% safe  25%  25%", self.trowel("solve", name, "--odds-only").stdout)

    def test_flags_count_only_when_trusted(self):
        name = self.file(THIRDS)
        (doubted,) = self.json_lines("solve", name, "--odds-only")
        self.assertEqual(doubted["safe"], [])
        self.assertNotIn("hint", doubted)
        (trusted,) = self.json_lines("solve", name, "--trust-flags")
        self.assertEqual(trusted["safe"], [[0, 1], [1, 0]])
        self.assertEqual(trusted["mined"], [[1, 1]])

    def test_past_the_budget_the_answer_is_an_estimate(self):
        name = self.file("6x3x5\nHHHHHH\nH2H2HH\nHHHHHH\n")
        (answer,) = self.json_lines("solve", name, "--budget", 0)
        self.assertFalse(answer["exact"])
        self.assertIn("roughly", answer["hint"]["text"])

    def test_a_bad_file_is_reported_and_the_rest_are_done(self):
        impossible = self.file("2x2x1\n4H\nHH\n", "impossible.mine")
        good = self.file(ONE_ONE.replace("\n", "\r\n"), encoding="utf-16")
        done = self.trowel("solve", "missing.mine", impossible, good, "--json", status=2)
        self.assertEqual(len(done.stdout.splitlines()), 1)
        self.assertIn("missing.mine", done.stderr)
        self.assertIn("impossible.mine. This position is impossible: the 4 at 0,0", done.stderr)

    def test_standard_input_takes_the_line_ends_of_a_named_file(self):
        (named,) = self.json_lines("solve", CASES / "cr_line_ends.mine")
        text = (CASES / "cr_line_ends.mine").read_bytes().decode()
        for end in "\r", "\n", "\r\n":
            answers = self.json_lines("solve", "-", stdin=2 * text.replace("\r", end))
            self.assertEqual([answer["odds"] for answer in answers], 2 * [named["odds"]])
            fault = self.trowel("solve", "-", stdin=f"2x1x1{end}{end}1HH", status=2).stderr
            self.assertIn("Line 3 of standard input", fault)

    def test_an_estimate_of_a_hard_position_is_not_sure_and_wrong(self):
        (answer,) = self.json_lines("solve", CASES / "estimated.mine", "--odds-only", "--budget", 100)
        self.assertFalse(answer["exact"])
        exact = (CASES / "estimated.prob").read_text().split()
        for risk, right in zip((risk for row in answer["odds"] for risk in row), exact, strict=True):
            if risk is not None and not 0.02 <= risk <= 0.98:
                self.assertAlmostEqual(risk, float(right), delta=0.2)

    @posix_only
    def test_a_long_answer_and_an_odd_name_are_valid_json(self):
        name = self.file("200x200x7\n" + 200 * (200 * "H" + "\n"), 'a "b"\\ é.mine')
        (answer,) = self.json_lines("solve", name, "--odds-only")
        self.assertEqual(answer["file"], name)
        self.assertEqual(answer["odds"], 200 * [200 * [answer["odds"][0][0]]])
        self.assertAlmostEqual(answer["odds"][0][0], 7 / 40000, places=12)

    def test_no_article_stands_before_a_number(self):
        fault = self.trowel("solve", CASES / "too_many_mines.mine", status=2).stderr
        self.assertIn("a board of 8x8 holds", fault)

    def test_a_bot_gets_each_answer_before_it_sends_the_next(self):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [PROGRAM, "solve", "-", "--json"]
        with subprocess.Popen(command, env=self.env, encoding="utf-8", **pipes) as bot:

            def ask(text):
                bot.stdin.write(text)
                bot.stdin.flush()
                return json.loads(bot.stdout.readline())

            self.assertEqual(len(ask(ONE_ONE)["safe"]), 2)
            self.assertIn("impossible", ask("2x1x1\n0H\n")["error"])
            self.assertEqual(ask(THIRDS.replace("\n", "\r"))["safe"], [])
            bot.stdin.close()
            self.assertEqual(bot.wait(), 2)
