from hypothesis import given
from hypothesis import strategies as st

from harness.lab.student import markdown


def test_a_brief_becomes_known_elements_only():
    brief = "# Go\n<b>x</b> [a](javascript:alert(1)) [b](https://e.org) [c](/lab/say) ![pic](http://e.org/p)"
    heading, paragraph = markdown.tree(brief)
    assert heading == {"tag": "h4", "children": ["Go"]}
    elements = [part for part in paragraph["children"] if not isinstance(part, str)]
    assert elements == [{"tag": "a", "href": "https://e.org", "children": ["b"]}]
    assert paragraph["children"][0].startswith("<b>x</b>")


def test_a_brief_reads_as_plain_text():
    brief = "Find **it** in\r\n`~/logs`.\r\n\r\n1. look\r\n2. sort\r\n\r\n```\r\ndu -a\r\n```\r\n"
    assert markdown.plain(brief) == "Find it in `~/logs`.\n1. look\n2. sort\n  du -a"


@given(st.text("*_`[]()<>#-|!\\\n :1.ah/", max_size=80))
def test_any_brief_can_be_shown(brief):
    assert markdown.plain(brief).count("a") <= 2 * brief.count("a")
