"""Friendly names that are safe to project, because students do not choose them."""

_ADJECTIVES = """
    Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Crimson Curious Daring Dazzling
    Eager Electric Epic Fearless Friendly Gallant Gentle Golden Graceful Happy Honest Jazzy
    Jolly Keen Kind Lively Loyal Lucky Lunar Merry Mighty Nimble Noble Plucky Polite Quick
    Radiant Silver Snowy Sparkly Speedy Stellar Sunny Witty
""".split()  # noqa: SIM905
_ANIMALS = """
    Alpaca Antelope Axolotl Badger Bison Cheetah Condor Crane Dolphin Dragon Eagle Falcon
    Finch Firefly Flamingo Gazelle Gecko Hedgehog Heron Ibis Jaguar Kestrel Kingfisher Koala
    Lark Leopard Lion Llama Lynx Meerkat Narwhal Ocelot Octopus Osprey Otter Owl Pelican
    Penguin Puffin Quokka Reindeer Robin Seahorse Sparrow Tiger Toucan Wombat Zebra
""".split()  # noqa: SIM905


def nickname(class_id: int, seat: int) -> str:
    """The lists' lengths share no factor, so a class's first 47 × 48 names all differ."""
    turn = class_id * 389 + seat
    return f"{_ADJECTIVES[turn * 11 % len(_ADJECTIVES)]} {_ANIMALS[turn * 7 % len(_ANIMALS)]}"
