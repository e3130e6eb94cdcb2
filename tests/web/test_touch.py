"""A phone: 360 x 640, a pixel ratio that is no whole number, and fingers."""

from support.student import Student

from web.page import BEGINNER, PageTest


class Phone(Student, PageTest):
    size, pixel_ratio, touch = (360, 640), 1.5, True

    def slide(self, starts, ends):
        self.fingers("Start", *starts)
        for share in 0.25, 0.5, 1:
            self.fingers("Move", *[[a + (b - a) * share for a, b in zip(*way)] for way in zip(starts, ends)])
        self.fingers("End")
        return self.settle()

    def assert_controls_fit(self):
        frame = self.settle()
        for name in frame["controls"]:
            x, _, width, _ = frame["widgets"][name]
            self.assertTrue(0 <= x and x + width <= 540, name)

    def test_tap_long_press_pinch_and_drag(self):
        _, mines = self.deal(*BEGINNER)
        self.assertEqual(self.tab.evaluate("document.querySelector('canvas').width"), 540)
        self.assertGreater(self.box("Board")[2], 0.85 * 540)
        self.assertNotEqual(self.click_cells([(4, 4)])["faces"], "#" * 81)
        self.fingers("Start", self.place_of(*mines[0]))
        faces = self.wait(lambda frame: "F" in frame["faces"])["faces"]
        self.fingers("End")
        self.assertEqual(self.face(*mines[0]), "F")
        self.expect_text("A long press is a right click")
        self.assert_controls_fit()

        x, y = self.place_of(4, 4)
        before = self.box("Board")
        zoomed = self.slide([(x - 40, y), (x + 40, y)], [(x - 120, y), (x + 120, y)])["widgets"]["Board"]
        self.assertGreater(zoomed[2], 2 * before[2])
        moved = self.slide([(x, y)], [(x + 90, y - 60)])
        self.assertAlmostEqual(moved["widgets"]["Board"][0], zoomed[0] + 90, delta=2)
        self.assertEqual(moved["faces"], faces)

    def test_a_lesson_and_the_on_screen_keyboard(self):
        self.launch()
        self.assert_controls_fit()
        self.slide([(20, 900)], [(20, 300)])
        self.click("Field school")
        self.assert_controls_fit()
        self.click("Start the course")
        self.click("Skip to lesson 1")
        self.click("Show me how")
        self.click("Your turn")
        self.assert_controls_fit()
        self.answer()
        self.click("Back")

        self.slide([(20, 900)], [(20, 200)])
        self.click("Do an assignment")
        self.click("Your name field")
        self.assertEqual(self.tab.evaluate("document.activeElement.tagName"), "INPUT")
        self.tab.call("Input.imeSetComposition", text="lin", selectionStart=3, selectionEnd=3)
        self.tab.call("Input.insertText", text="林")
        self.click("Assignment code field")
        self.tab.call("Input.insertText", text=self.json_lines("assignment", "--rows", 8)[0]["code"])
        self.click("Open the assignment")
        self.assertFalse(any("lin林" in text for text in self.expect_text("林")["texts"]))
        self.until(lambda: "chinese.otf" in dict(self.host.sent))
        self.assert_controls_fit()
