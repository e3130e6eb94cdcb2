from itertools import product

from support.program import ProgramTest

BEGINNER = ["--rows", 9, "--cols", 9, "--mines", 10, "--first-click", "safe", "--seed", 1]


class AutoplayTest(ProgramTest):
    def play(self, *args):
        (score,) = self.json_lines("autoplay", *args)
        return score

    def test_the_result_is_the_same_for_any_number_of_threads(self):
        one, three = (self.play(*BEGINNER, "--games", 501, "--threads", n) for n in (1, 3))
        self.assertEqual(one["wins"], three["wins"])
        self.assertEqual(three["games"], 501)
        self.assertEqual(one["win_rate"], one["wins"] / 501)
        low, high = one["ci95"]
        self.assertTrue(0.85 < low < one["win_rate"] < high < 0.97)
        self.assertGreater(one["cpu_seconds"], 0)

    def test_every_no_guess_board_is_won(self):
        score = self.play("--rows", 16, "--cols", 30, "--no-guess", "--games", 50, "--seed", 1)
        self.assertEqual((score["wins"], score["start"]), (50, [3, 3]))
        self.assertAlmostEqual(score["ci95"][0], 0.92865, places=5)

    def test_it_plays_every_game_at_every_strength(self):
        for mode, strength in product(("bombs", "dig", "classic"), ("fast", "default", "best")):
            args = ["--mode", mode, "--rows", 8, "--games", 30, "--strength", strength, "--seed", 1]
            output = self.trowel("autoplay", *args).stdout
            self.assertRegex(output, rf"{mode.title()}, 8 x 8, .*\nWon [1-9]\d* of 30 games")

    def test_bad_arguments_are_refused(self):
        self.assertIn("--games", self.trowel("autoplay", "--games", 0, status=2).stderr)
        self.assertIn("off the", self.trowel("autoplay", "--start", "99,0", status=2).stderr)
