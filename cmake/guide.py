"""Turns the guide's Markdown into a web page and into JSON for the window.

guide.py TEMPLATE HTML_OUTPUT JSON_OUTPUT PAGE...

The window draws headings, paragraphs, lists, tables and code. Anything else stops the build, so the
two forms cannot drift apart.
"""

import html
import json
import re
import sys
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
STRUCTURE = re.compile(r"(paragraph|table|thead|tbody|td|th)_open|.*_close|.*_list_open")


def spans(inline: Token) -> list[dict[str, str]]:
    found, style = [], "plain"
    for token in inline.children or []:
        if token.type in ("strong_open", "em_open"):
            style = "strong"
        elif token.type in ("strong_close", "em_close"):
            style = "plain"
        elif token.type == "code_inline":
            found.append({"style": "code", "text": token.content})
        elif token.type in ("text", "softbreak"):
            found.append({"style": style, "text": token.content or " " * (token.type != "text")})
        else:
            sys.exit(f"The window cannot draw {token.type} in: {inline.content}")
    return found


def blocks(source: str) -> list[dict[str, Any]]:
    """Each block has a kind and cells; only a table row has more than one cell."""
    found: list[dict[str, Any]] = []
    kind, marker = "paragraph", ""
    for token in MARKDOWN.parse(source):
        if token.type == "heading_open":
            kind = "title" if token.tag == "h1" else "heading"
        elif token.type == "list_item_open":
            kind, marker = "item", f"{token.info}." if token.info else "•"
        elif token.type == "tr_open":
            found.append({"kind": "row", "cells": []})
            kind = "cell"
        elif token.type == "fence":
            text = token.content.rstrip("\n")
            found.append({"kind": "code", "cells": [[{"style": "plain", "text": text}]]})
        elif token.type == "inline" and kind == "cell":
            found[-1]["cells"].append(spans(token))
        elif token.type == "inline":
            found.append({"kind": kind, "marker": marker, "cells": [spans(token)]})
            kind, marker = "paragraph", ""
        elif token.type == "table_close":
            kind = "paragraph"
        elif not STRUCTURE.fullmatch(token.type):
            sys.exit(f"The window cannot draw {token.type}")
    return found


def main(template: str, html_output: str, json_output: str, *paths: str) -> None:
    sources = [Path(path).read_text(encoding="utf-8") for path in sorted(paths)]
    pages = [blocks(source) for source in sources]
    titles = [html.escape(page[0]["cells"][0][0]["text"]) for page in pages]
    contents = "".join(f'<a href="#page{n}">{title}</a>\n' for n, title in enumerate(titles))
    body = "".join(
        f'<section id="page{n}">\n{MARKDOWN.render(source)}</section>\n'
        for n, source in enumerate(sources)
    )
    page = Path(template).read_text(encoding="utf-8")
    page = page.replace("@CONTENTS@", contents).replace("@BODY@", body)
    Path(html_output).write_text(page, encoding="utf-8")
    Path(json_output).write_text(json.dumps(pages), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
