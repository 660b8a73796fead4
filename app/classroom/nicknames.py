"""Friendly names that are safe to project, because students do not choose them."""

from app.translations import N_
from app.translations.languages import Language

# Translators: 47 kind words for students' nicknames, with commas between. Choose your own and
# not these. Each must agree with every animal, and make nothing rude with any of them.
_ADJECTIVES = N_(
    "Amber, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Crimson, Curious, Daring, "
    "Dazzling, Eager, Electric, Epic, Fearless, Friendly, Gallant, Gentle, Golden, Graceful, "
    "Happy, Honest, Jazzy, Jolly, Keen, Kind, Lively, Loyal, Lucky, Lunar, Merry, Mighty, Nimble, "
    "Noble, Plucky, Polite, Quick, Radiant, Silver, Snowy, Sparkly, Speedy, Stellar, Sunny, Witty"
)
# Translators: 48 animals for students' nicknames, with commas between. Choose your own, and
# none that is an insult or slang in any country.
_ANIMALS = N_(
    "Alpaca, Antelope, Axolotl, Badger, Bison, Cheetah, Condor, Crane, Dolphin, Dragon, Eagle, "
    "Falcon, Finch, Firefly, Flamingo, Gazelle, Gecko, Hedgehog, Heron, Ibis, Jaguar, Kestrel, "
    "Kingfisher, Koala, Lark, Leopard, Lion, Llama, Lynx, Meerkat, Narwhal, Ocelot, Octopus, "
    "Osprey, Otter, Owl, Pelican, Penguin, Puffin, Quokka, Reindeer, Robin, Seahorse, Sparrow, "
    "Tiger, Toucan, Wombat, Zebra"
)
# Translators: The order of the two words in a nickname.
_ORDER = N_("%(adjective)s %(animal)s")


def nickname(language: Language, class_id: int, seat: int) -> str:
    """A seat's name. The lists' lengths share no factor, so 47 × 48 seats all differ."""
    adjectives, animals = language.list_of(_ADJECTIVES), language.list_of(_ANIMALS)
    turn = class_id * 389 + seat
    return language.catalogue.gettext(_ORDER) % {
        "adjective": adjectives[turn * 11 % len(adjectives)],
        "animal": animals[turn * 7 % len(animals)],
    }
