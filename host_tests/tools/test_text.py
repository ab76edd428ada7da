import codecs

import pytest

from pico_arcade import text
from pico_arcade.errors import BadInput

SAVE_AS = {
    "UTF-8": lambda typed: typed.encode(),
    "UTF-8 with BOM": lambda typed: typed.encode("utf-8-sig"),
    "UTF-16 LE": lambda typed: codecs.BOM_UTF16_LE + typed.encode("utf-16-le"),
    "UTF-16 BE": lambda typed: codecs.BOM_UTF16_BE + typed.encode("utf-16-be"),
    "ANSI": lambda typed: typed.encode("cp1252"),
}


@pytest.mark.parametrize("encoding", SAVE_AS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("typed", ["", "MUTE = True\n", "# Jörg “wins” 5 €\n\xa0x = 1\n"])
def test_a_file_reads_the_same_however_notepad_saved_it(typed, line_end, encoding):
    assert text.decode(SAVE_AS[encoding](typed.replace("\n", line_end)), "a.py") == typed


def test_a_file_that_is_no_text_is_refused_by_its_name():
    with pytest.raises(BadInput, match=r"26_sevens\.py is not plain text"):
        text.decode(b"PK\3\4\x14\0\0\0\x08\0word/document.xml", "26_sevens.py")
