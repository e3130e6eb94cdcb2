"""What the browser keeps: after a reload, a closed tab, a second tab, and without the network."""

from support.window import RIGHT

from web.page import BEGINNER, PageTest

FULL_DISK = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  const request = put.call(this, value, key);
  if (globalThis.full) this.transaction.abort();
  else if (value.path?.endsWith("history.sqlite")) this.transaction.addEventListener("complete", () => (globalThis.kept = true));
  return request;
};"""


class Keeping(PageTest):
    def expect_game(self, faces):
        self.expect_text("Your unfinished game is back")
        self.assertEqual(self.key("p")["faces"], faces)

    def test_the_last_move_survives_a_reload_a_second_tab_and_a_closed_tab_offline(self):
        _, mines = self.deal(*BEGINNER)
        self.click_cells([(4, 4)])
        self.host.close()
        self.click("Sound")
        faces = self.click_cells(mines[:1], RIGHT)["faces"]
        self.reload()
        self.expect_game(faces)
        self.assertNotIn("BackForwardCacheRestore", [one["type"] for one in self.browser.seen("Page.frameNavigated")])

        faces, first = self.click_cells(mines[1:2], RIGHT)["faces"], self.tab
        self.launch()
        self.expect_game(faces)
        self.assertIn("moved to another tab", first.evaluate("document.querySelector('#cover').innerText"))

        self.key("F8")
        faces = self.click_cells(mines[2:3], RIGHT)["faces"]
        self.tab.close()
        self.launch()
        self.expect_game(faces)
        self.assertEqual(faces.count("F"), 3)
        self.until(lambda: self.tab.evaluate("document.querySelector('#speech').textContent"))

    def test_refused_storage_is_announced_and_play_goes_on(self):
        self.launch("daily", script="indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
        self.expect_text("refuses to store")
        self.assertIn("F", self.click_cells([(0, 0), (0, 15), (15, 0)], RIGHT)["faces"])

    def test_a_full_disk_is_announced_and_nothing_is_lost_once_there_is_room(self):
        _, mines = self.deal(*BEGINNER, script=FULL_DISK)
        self.tab.evaluate("globalThis.full = true")
        faces = self.click_cells(mines[:1], RIGHT)["faces"]
        self.expect_text("refuses to store")
        self.assertIn("F", faces)
        self.tab.evaluate("globalThis.full = false")
        self.until(lambda: self.tab.evaluate("globalThis.kept"))
        self.launch()
        self.expect_game(faces)

    def test_a_refused_service_worker_is_announced(self):
        self.visit(script="navigator.serviceWorker.register = () => Promise.reject(new DOMException())")
        self.until(lambda: "refuses the storage" in self.cover())
