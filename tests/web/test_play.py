"""Playing in the browser with a mouse and keys; links, sound, speech and languages."""

import time

from support.window import RIGHT

from web.page import BEGINNER, PageTest

NOTE_SOUNDS = """globalThis.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  sounds.push(Math.max(...this.buffer.getChannelData(0).slice(0, 9999)));
  start.call(this);
};"""
NOTE_PROGRESS = """new MutationObserver((changes) => {
  for (const { target } of changes) sessionStorage.shares = `${sessionStorage.shares ?? ""} ${target.value}`;
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""


class Play(PageTest):
    def test_a_link_deals_the_native_board_and_the_win_is_in_the_history(self):
        safe, mines = self.deal(*BEGINNER, "--no-guess")
        self.click_cells([(4, 4)])
        self.click_cells(mines[:1], RIGHT)
        self.assertEqual(self.face(*mines[0]), "F")
        self.key("h")
        self.expect_text("Hint 1 of")
        self.click_cells(safe)
        self.expect_title("Congratulations")

        self.menu("Game", "Copy link")
        link = self.until(lambda: self.tab.evaluate("navigator.clipboard.readText()"))
        self.assertEqual(link, f"{self.host.address}#{self.code}")
        self.assertEqual(self.json_lines("info", link), self.json_lines("info", self.code))

        self.click("Review")
        self.expect_title("Replay")
        self.reload()
        self.key("ctrl+h")
        self.wait(lambda frame: any("Won" in name for name in frame["widgets"]))
        self.assertNotIn("chinese.otf", dict(self.host.sent))

    def test_links_and_pasted_codes_in_an_open_tab(self):
        self.launch("daily")
        self.assertEqual(self.expect(mines=40)["cols"], 16)
        self.assertNotIn("No record", self.settle()["widgets"])
        code = self.json_lines("generate", *BEGINNER)[0]["code"]
        self.tab.evaluate(f"location.hash = '{code[:-1]}'")
        self.expect_text("slip")
        self.tab.evaluate(f"navigator.clipboard.writeText('{code}')")
        self.key("ctrl+v")
        self.expect(mines=10)
        self.key("F4")
        self.tab.evaluate("navigator.clipboard.writeText('17')")
        self.type("Rows", "")
        self.key("ctrl+v", "Enter")
        self.wait(lambda frame: len(frame.get("faces", "")) == 17 * frame.get("cols", 1))

    def test_it_sounds_speaks_and_then_sleeps(self):
        self.launch("daily", script=NOTE_SOUNDS)
        self.click("Sound")
        self.assertGreater(self.until(lambda: self.tab.evaluate("sounds"))[0], 0.01)
        self.key("F8", "ArrowRight")
        self.until(lambda: "B1" in self.tab.evaluate("document.querySelector('[aria-live]').textContent"))
        self.key("F8", "F1")

        def asleep():
            before = self.frame()["frame"]
            time.sleep(2)
            return self.frame()["frame"] == before

        self.until(asleep)

    def test_it_speaks_the_browsers_language_and_fetches_the_font_for_it(self):
        self.launch(language="zh-CN")
        # Without a font for it the program would go back to English.
        self.settle()
        self.assertIn("chinese.otf", dict(self.host.sent))
        self.assertEqual(self.tab.evaluate("document.documentElement.lang"), "zh")

    def test_the_guide_opens_in_a_tab_of_its_own(self):
        self.launch()
        self.key("F1")
        # Not click(), which waits for a frame: a tab in the background draws none.
        x, y, _, _ = self.box("Open in a browser")
        self.click_at(x + 9, y + 9)

        def guide_tabs():
            targets = self.browser.call("Target.getTargets")["targetInfos"]
            return [one for one in targets if one["url"].startswith("blob:") and "Trowel" in one["title"]]

        self.assertEqual(len(self.until(guide_tabs)), 1)

    def test_a_first_visit_is_small_and_shows_its_progress(self):
        self.launch(script=NOTE_PROGRESS)
        self.assertLess(sum(size for _, size in self.host.sent), 2_000_000)
        shares = self.tab.evaluate("sessionStorage.shares.trim().split(' ').map(Number)")
        self.assertLess(shares[0], 1)
        self.assertEqual(shares, sorted(shares))
        self.assertEqual(shares[-1], 1)

    def test_without_webgl_2_it_says_so(self):
        self.visit(script="HTMLCanvasElement.prototype.getContext = () => null")
        self.until(lambda: "needs WebGL 2" in self.cover())
