"""Measures a first and a later visit from loopback: cd tests && python3 -m web.bench"""

import statistics
import tempfile
import time

from web.chromium import Chromium, Host, Tab
from web.page import SITE

VISITS = 5


def seconds_until_playable(tab, address):
    start = time.monotonic()
    tab.call("Page.navigate", url=address)
    while not tab.evaluate("document.querySelector('#cover').hidden"):
        if time.monotonic() > start + 60:
            raise TimeoutError("The page did not start")
        time.sleep(0.02)
    return time.monotonic() - start


def visit_twice():
    host = Host(SITE)
    with tempfile.TemporaryDirectory() as profile:
        browser = Chromium(profile)
        try:
            tab = Tab(browser)
            tab.evaluate("!!document.createElement('canvas').getContext('webgl2')")  # The browser has started.
            first = seconds_until_playable(tab, host.address)
            sent = sum(size for _, size in host.sent)
            tab.close()
            return sent, first, seconds_until_playable(Tab(browser), host.address)
        finally:
            browser.close()
            host.close()


if __name__ == "__main__":
    sent, first, later = map(statistics.median, zip(*(visit_twice() for _ in range(VISITS))))
    print(f"First visit: {sent / 1e6:.2f} MB with gzip, playable in {first:.2f} s. Later visit: {later:.2f} s.")
