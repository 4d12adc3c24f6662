import json

import pytest

from harness.cli.views.rooms import LAB, ROOM, print_listings
from harness.lab.lifecycle import LabListing
from harness.room.lifecycle import RoomListing


@pytest.mark.parametrize(
    ("terms", "listing", "headings"),
    [(ROOM, RoomListing, "GUESTS WORKSPACE"), (LAB, LabListing, "STUDENTS LESSON")],
)
def test_closed_ones_are_listed_only_on_request(terms, listing, headings, capsys):
    def printed(listings, **flags):
        print_listings(listings, terms, **{"with_closed": False, "as_json": False} | flags)
        return " ".join(capsys.readouterr().out.split())

    old, new = (
        listing(name="old", state="closed"),
        listing(name="new", state="open", **{terms.people: ["ann"]}),
    )
    assert printed([old, new]) == f"NAME STATE ADDRESS {headings} new open - 1 -"
    assert printed([old]).startswith(f"No {terms.kind} is open.")
    [row] = json.loads(printed([old], with_closed=True, as_json=True))[f"{terms.kind}s"]
    assert (row["name"], row[terms.people]) == ("old", [])
