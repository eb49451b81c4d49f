"""As much of the DOM's types as we use. JavaScript's null comes as a value that `ffi.is_none` knows."""

from collections.abc import Callable, Iterable
from typing import Protocol


class Target(Protocol):
    def addEventListener(self, kind: str, listener: object) -> None: ...
    def removeEventListener(self, kind: str, listener: object) -> None: ...


class DataSet(Protocol):
    def __getattr__(self, name: str) -> str: ...
    def __setattr__(self, name: str, value: object) -> None: ...


class ClassList(Protocol):
    def add(self, name: str) -> None: ...
    def toggle(self, name: str, is_on: bool) -> bool: ...


class Style(Protocol):
    def setProperty(self, name: str, value: str) -> None: ...


class Box(Protocol):
    x: float
    y: float
    width: float
    height: float
    top: float
    bottom: float


class Element(Target, Protocol):
    """Any element. It has the members of the controls too, since a selector can't say which it finds."""

    id: str
    title: str
    className: str
    textContent: str
    hidden: bool
    isConnected: bool
    childElementCount: int
    scrollTop: float
    dataset: DataSet
    classList: ClassList
    style: Style
    parentElement: "Element"
    firstElementChild: "Element"
    nextElementSibling: "Element"
    previousElementSibling: "Element"
    content: "Element"
    name: str
    value: str
    checked: bool
    textLength: int
    files: "Files"
    click: Callable[[], None]
    remove: Callable[[], None]
    showModal: Callable[[], None]
    close: Callable[[], None]

    def prepend(self, *children: "Element") -> None: ...
    def querySelector(self, selector: str) -> "Element": ...
    def querySelectorAll(self, selector: str) -> Iterable["Element"]: ...
    def closest(self, selector: str) -> "Element": ...
    def contains(self, other: "Element") -> bool: ...
    def matches(self, selector: str) -> bool: ...
    def setAttribute(self, name: str, value: object) -> None: ...
    def getAttribute(self, name: str) -> str: ...
    def removeAttribute(self, name: str) -> None: ...
    def append(self, *nodes: "Element | str") -> None: ...
    def replaceChildren(self, *nodes: "Element | str") -> None: ...
    def insertBefore(self, node: "Element", following: "Element | None") -> None: ...
    def cloneNode(self, deep: bool) -> "Element": ...
    def getBoundingClientRect(self) -> Box: ...
    def animate(self, keyframes: object, timing: object) -> object: ...
    def focus(self, options: object) -> None: ...
    def setSelectionRange(self, start: int, end: int, direction: str) -> None: ...


class File(Protocol):
    def slice(self, start: int, end: int) -> "File": ...


class Files(Protocol):
    length: int

    def item(self, index: int) -> File: ...


class Transfer(Protocol):
    files: Files


class Event(Protocol):
    target: Element
    detail: int
    pointerType: str
    pointerId: int
    isPrimary: bool
    button: int
    clientX: float
    clientY: float
    key: str
    repeat: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool
    dataTransfer: Transfer
    preventDefault: Callable[[], None]
