// A link is used once, so that a reload goes on with the game and does not deal it again.

const key = "trowel link";

/** The address, if it has a part after #. That part leaves the address bar. */
export function takeLink() {
  const link = location.hash ? location.href : (sessionStorage.getItem(key) ?? "");
  sessionStorage.removeItem(key);
  history.replaceState(null, "", location.pathname + location.search);
  return link;
}

/** What this tab opens when it is next loaded, or "" for nothing. */
export function setLinkAside(link) {
  if (link !== (sessionStorage.getItem(key) ?? "")) sessionStorage.setItem(key, link);
}
