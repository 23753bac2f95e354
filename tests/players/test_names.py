import pytest

from games.models import Player
from games.players.names import BadName, clean_name
from tests.transfer.carrying import download, join, upload

TODAY = "/spades/challenge/"


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


SCOTLAND = "🏴" + tags("gbsct\x7f")


def rename(visitor, name):
    return visitor.submit(visitor.get(TODAY), "form:has(#name)", name=name)


def reset(visitor, name):
    rename(visitor, name)
    Player.objects.filter(name=name).update(name_reset=True)


@pytest.mark.parametrize(
    "name",
    [
        SCOTLAND,
        "Siân 🏴" + tags("gbwls\x7f"),
        "🇯🇲 Jo",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "♠\ufe0f 1\ufe0f\u20e3",
        "\U0001fae9",  # newer than Python's tables
        "അവന്\u200d",
        "葛\U000e0100城",
    ],
    ids=ascii,
)
def test_real_emoji_and_spellings_are_accepted_as_they_are(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "Ann" + tags("hidden"),
        "🏴" + tags("hidden\x7f"),
        SCOTLAND[:-1],
        SCOTLAND + tags("x"),
        "A\u200dnn",
        "\u200c李",
        "李\u200d\u200d李",
        "♠\ufe0f\ufe0f",
        "Ann\ufe0f",
        "Ann\u3164",
        "A\u200bnn",
        "A\u00adnn",
        "A\u034fnn",
    ],
    ids=ascii,
)
def test_invisible_junk_is_refused(name):
    with pytest.raises(BadName, match="invisible"):
        clean_name(name)


def test_a_refused_name_stays_in_its_field_beside_the_reason(visitor):
    typed = '  "A name" that is <far> too long '
    page = rename(visitor, typed)
    field = page.select_one("#name")
    assert page.response.redirect_chain == [(f"{TODAY}#refused", 302)]
    assert (field["value"], field["aria-invalid"]) == (typed, "true")
    assert "24 characters at most" in page.select_one("label[for=name] #refused").text
    assert len(page.select("main [role=alert]")) == 1


@pytest.mark.parametrize("between", [[], [""], ["Polite"], ["Polite", ""]])
def test_a_reset_name_is_refused_whatever_was_chosen_in_between(visitor, between):
    reset(visitor, "Rude")
    for name in between:
        assert "You appear as" in rename(visitor, name).select_one("[role=status]").text
    for name in ("Rude", "ＲＵＤＥ!"):
        page = rename(visitor, name)
        assert "has reset that name" in page.select_one("main [role=alert]").text
        assert not page.select("main [role=status]")
        assert str(visitor.player) in (visitor.player.alias, "Polite")


def test_a_save_file_does_not_bring_a_reset_name_back(visitor):
    reset(visitor, "Rude")
    save = download(visitor)
    rename(visitor, "")
    upload(visitor, save)
    assert str(visitor.player) == visitor.player.alias


@pytest.mark.parametrize("clean_one_makes_link", [True, False])
def test_linking_does_not_bring_a_reset_name_back(visitor, other, clean_one_makes_link):
    reset(visitor, "Rude")
    rename(visitor, ""), rename(other, "Rude")
    join(*((visitor, other) if clean_one_makes_link else (other, visitor)))
    assert str(visitor.player) == visitor.player.alias
    assert "has reset that name" in rename(other, "rude").words
