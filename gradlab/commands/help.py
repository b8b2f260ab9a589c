"""The one style of `--help`: a usage line, the options in groups, and examples at the end."""

import argparse
import textwrap


class _Formatter(argparse.HelpFormatter):
    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Wrap each line by itself, but never an indented one, because that is a command to copy."""
        lines = [
            line if line.startswith(" ") else textwrap.fill(line, width - len(indent))
            for line in text.splitlines()
        ]
        return textwrap.indent("\n".join(lines), indent)

    def _split_lines(self, text: str, width: int) -> list[str]:
        # A name such as --no-header or day-first must stay in one piece.
        return textwrap.wrap(text, width, break_on_hyphens=False)


def command_parser(
    name: str, arguments: str, description: str, examples: dict[str, list[str]]
) -> argparse.ArgumentParser:
    """Return the parser of a command. `examples` maps a sentence to the commands that do what it says."""
    shown = ["\n".join([f"  # {what}", *(f"  {line}" for line in lines)]) for what, lines in examples.items()]
    parser = argparse.ArgumentParser(
        prog=name,
        usage=f"{name} {arguments}",
        description=description,
        epilog="examples:\n" + "\n\n".join(shown),
        formatter_class=_Formatter,
        add_help=False,
    )
    parser.add_argument("-h", "--help", action="help", help="Show this help.")
    return parser
