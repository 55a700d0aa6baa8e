"""Times masking on ordinary and on hostile text, at two sizes. Linear time shows as equal figures in a row.

python bench/masking.py
"""

import time

from driftgate.masking.masker import Masker

SIZES = (20_000, 200_000)
UNITS = {
    "prose": "Your order #W2378156 of 2024-05-15 came to $262.47, and it ships tomorrow by the usual carrier. ",
    "personal data": "Write to ann@example.com, call (415) 555-0132, or pay with 4111 1111 1111 1111. ",
    "one word": "a",
    "one number": "4",
    "at signs": "a@a.",
    "spaced digits": "11 ",
    "groups of four": "4111 ",
    "country codes": "+1 415 555 ",
    "leading zeros": "01 ",
    "account prefixes": "DE89 ",
    "key prefixes": "sk-eyJ",
    "key labels": "token=aA",
    "key headers": "-----BEGIN PRIVATE KEY----- ",
    "spaces": " ",
}


def microseconds_a_char(masker: Masker, unit: str, size: int) -> float:
    text = unit * (size // len(unit))
    started = time.process_time()
    masker.mask(text)
    return (time.process_time() - started) / len(text) * 1e6


def main() -> None:
    masker = Masker()
    masker.mask(UNITS["personal data"])  # Loads the libraries.

    print(f"{'µs a character':18}" + "".join(f"{size:>10,}" for size in SIZES))
    for name, unit in UNITS.items():
        print(f"{name:18}" + "".join(f"{microseconds_a_char(masker, unit, size):10.2f}" for size in SIZES))


if __name__ == "__main__":
    main()
