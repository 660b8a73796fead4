"""Reads HTML with selectolax, which parses a page some fifty times as fast as BeautifulSoup."""

from collections import UserDict

from selectolax.lexbor import LexborHTMLParser


def parse(html):
    return Element(LexborHTMLParser(html).root.parent)


def words(element):
    return " ".join(element.text.split())


class Element:
    """A page or a part of one, with the methods of BeautifulSoup's that the tests use."""

    def __init__(self, node):
        self._node = node

    def select(self, selector):
        # selectolax can match the element itself, and repeats a match for each selector in a list.
        found = {node.mem_id: node for node in self._node.css(selector)}
        found.pop(self._node.mem_id, None)
        return [Element(node) for node in found.values()]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)

    def find(self, names=(), *, id=None):
        """The element with this id, or the first that has one of these tag names."""
        return self.select_one(f'[id="{id}"]' if id else ", ".join(names))

    def find_parent(self, name):
        element = self.parent
        while element and element.name != name:
            element = element.parent
        return element

    def __getattr__(self, name):
        """``row.td`` is the first ``td`` in the row, which must have one."""
        if name.isalnum() and (found := self.select_one(name)):
            return found
        raise AttributeError(name)

    @property
    def parent(self):
        return Element(self._node.parent) if self._node.parent else None

    @property
    def name(self):
        return self._node.tag

    @property
    def text(self):
        return self._node.text()

    def has_attr(self, name):
        return name in self._node.attributes

    def get(self, name, default=None):
        return self[name] if self.has_attr(name) else default

    def __getitem__(self, name):
        value = self._node.attributes[name] or ""
        return value.split() if name == "class" else value

    @property
    def attrs(self):
        """The attributes, to change as a person would by ticking a box."""
        return _Attributes(self._node.attrs)

    def __repr__(self):
        return self._node.html


class _Attributes(UserDict):
    def __init__(self, attrs):
        self.data = attrs
