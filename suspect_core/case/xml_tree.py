"""Parses XML safely into elements that know their lines."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_DEPTH, MAX_VALUES

# The text is decoded already, so a declared encoding would mislead the parser.
_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>\n]*\?>")


@dataclass
class Element:
    """Names are in lower case and have no namespace prefix."""

    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split())

    def all(self, tag: str) -> list[Element]:
        return [child for child in self.children if child.tag == tag]

    def get(self, tag: str) -> str:
        """The text of the first child with this tag, or nothing."""
        return next((child.text for child in self.all(tag)), "")


class _Builder(ContentHandler):
    def __init__(self, findings: Findings) -> None:
        super().__init__()
        self.findings = findings
        self.open = [Element("", 1)]
        self.count = 0
        self.locator = Locator()

    @property
    def line(self) -> int:
        return self.locator.getLineNumber() or 1

    def setDocumentLocator(self, locator: Locator) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.count += 1
        if len(self.open) > MAX_DEPTH or self.count > MAX_VALUES:
            message = f"A story may hold {MAX_VALUES:,} elements, {MAX_DEPTH} deep. Simplify it."
            raise self.findings.fatal(Code.OVER_LIMIT, self.line, message)
        attributes = {_plain(key): value.strip() for key, value in attrs.items()}
        element = Element(_plain(name), self.line, attributes)
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].pieces.append(content)


def parse_xml(text: str, findings: Findings) -> Element:
    builder = _Builder(findings)
    try:
        sax.parseString(_DECLARATION.sub(r"\1", text).encode(), builder)
    except DefusedXmlException as error:
        message = "Declared entities and outside references are not read. Remove the DOCTYPE."
        raise findings.fatal(Code.OVER_LIMIT, builder.line, message) from error
    except SAXParseException as error:
        message = f"This is not XML: {error.getMessage()}. Close every tag, and write & as &amp;."
        raise findings.fatal(Code.SYNTAX, error.getLineNumber() or 1, message) from error
    return builder.open[0].children[0]


def _plain(name: str) -> str:
    return name.rpartition(":")[2].lower()
