"""Hints, odds, the line after a loss, no-guess boards, codes and analysis in the real window."""

from support.window import LEFT, WindowTest

NO_GUESS = ("--rows", 9, "--mines", 10, "--no-guess")


class Coach(WindowTest):
    def test_hints_come_in_steps_and_a_loss_is_explained(self):
        _, mines = self.deal(*NO_GUESS, start=(4, 4))
        self.click_cells([(4, 4)])
        self.wait(lambda frame: "0" in frame["faces"])
        self.expect(assisted=False)
        self.click("Hint")
        self.assertEqual(self.expect_text("There is a safe cell")["highlights"], 0)
        self.click("More")
        self.assertGreater(self.expect_text("ringed")["highlights"], 0)
        self.click("Previous step")
        self.expect(highlights=0)
        self.key("Escape", "o")
        self.expect_text("exact chance of a mine")
        self.expect(assisted=True)

        self.click_cells(mines[:1])
        self.click("Why")
        self.assertIn("#", self.expect_text("Before your move")["faces"])
        # The frame that deals a larger board must not draw it from the explanation's smaller one.
        self.click("Rows: more")
        self.assertEqual(set(self.expect(rows=10)["faces"]), {"#"})

    def test_watching_clears_a_no_guess_board_whose_code_deals_it_again(self):
        self.deal(*NO_GUESS)
        self.key("s", "s")
        self.assertGreater(self.expect_text(". So the framed ")["highlights"], 1)
        self.key("Escape")
        self.click("Watch")
        for pace in ("1 a second", "3 a second", "10 a second"):
            self.click(pace)
        self.expect_title("Congratulations")
        cleared = self.key("ctrl+c")["faces"]
        self.expect_text("Copied ")

        self.key("F4")
        self.type("Code", "")
        self.key("ctrl+v", "Return")
        self.wait(lambda frame: "0" in frame["faces"])
        self.key("w")
        self.expect(faces=cleared)

    def test_a_failed_search_offers_an_ordinary_board(self):
        self.launch("--rows", 4, "--mines", 1, "--needs", "chain")
        self.click_cells([(0, 0)])
        self.click("Play an ordinary board")
        self.assertEqual(self.face(0, 0), "0")

    def test_a_position_opens_for_analysis_with_its_cells_editable(self):
        position = self.home / "pattern.mine"
        position.write_text("3x2x2\nHHH\n121\n")
        self.launch(position)
        self.expect_text("1 cell is certainly safe")
        self.click("3")
        self.assertEqual(self.click_cells([(1, 0)])["faces"], "###321")
        self.expect_text("the 3 at 1,0")
        self.xdo("mousemove", *self.place_of(0, 0), "mousedown", LEFT)
        self.xdo("mousemove", *self.place_of(0, 1), "mousemove", *self.place_of(0, 2), "mouseup", LEFT)
        self.expect(faces="333321")

    def test_escape_puts_a_hint_away_before_it_closes_the_analysis(self):
        position = self.home / "pattern.mine"
        position.write_text("3x2x2\nHHH\n121\n")
        self.launch(position)
        self.assertIn("Analysis", self.key("h", "Escape")["title"])
        self.box("Hint")
        self.assertNotIn("Analysis", self.key("Escape")["title"])
