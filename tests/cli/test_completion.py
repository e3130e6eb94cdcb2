"""What `trowel --complete` tells a shell. tests/linux/shells.py presses Tab in the shells themselves."""

import re

from support.program import ProgramTest


class Completion(ProgramTest):
    def after(self, line):
        return self.trowel("--complete", *line.split(" ")).stdout.splitlines()

    def test_every_subcommand_and_option_of_the_help_is_offered(self):
        listing = self.trowel("--help").stdout.lower().split("subcommands:")[1]
        commands = re.findall(r"^  (\w+)", listing, re.MULTILINE)
        self.assertEqual(self.after(""), [*commands, "<file>"])
        for command in [[], *([name] for name in commands)]:
            options = re.findall(r"^ {2,6}(?:-\w, ?)?(--[\w-]+)", self.trowel(*command, "--help").stdout, re.MULTILINE)
            self.assertIn("--language", options)
            self.assertEqual(self.after(" ".join([*command, "-"])), options)

    def test_what_is_offered_follows_the_words_before(self):
        for line, offered in {
            "g": "generate grade <file>",
            "--language es gen": "generate <file>",
            "--rows 5 gen": "<file>",
            "game.avf gen": "<file>",
            "--mode ": "bombs dig classic",
            "generate --mode=d": "--mode=dig",
            "generate --rows ": "",
            "generate --daily --cou": "--count",
            "generate --no-guess --first-click o": "opening",
            "info gen": "<file>",
            "info -- --j": "<file>",
            "history --import a ": "<file>",
            "history --import a --cs": "--csv",
            "history --backup a b": "",
            "autoplay --nonsense=": "",
        }.items():
            with self.subTest(line):
                self.assertEqual(self.after(line), offered.split())

    def test_a_command_that_takes_no_file_offers_its_options_at_once(self):
        self.assertIn("--strength", self.after("autoplay "))

    def test_no_words_give_nothing_and_no_file_is_written(self):
        self.assertEqual(self.trowel("--complete").stdout, "")
        self.assertEqual(list(self.home.iterdir()), [])
