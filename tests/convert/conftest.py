import textwrap

import pytest

from flexpuzzles.convert import convert
from flexpuzzles.convert.user_file import load
from tests.convert.samples import IMPORTS


@pytest.fixture
def convert_source(tmp_path):
    """Converts what `top()` gives in a module's text, which it saves as `source.py`."""

    def convert_source(text):
        (tmp_path / "source.py").write_text(
            text if IMPORTS in text else IMPORTS + textwrap.dedent(text)
        )
        return convert([load(tmp_path / "source.py").top])

    return convert_source
