"""Every use of Reflex's private parts. tests/reflex_compat fails when Reflex changes one of them.

rxconfig.py imports this package before Reflex is configured, so this module must stay light.
"""

from reflex_base.constants.state import FIELD_MARKER


def browser_name(var: str) -> str:
    """The name under which a State's var travels to the browser, and is kept there."""
    return var + FIELD_MARKER
