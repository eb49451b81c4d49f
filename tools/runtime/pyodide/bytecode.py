"""Runs in Pyodide, so that the bytecode is the browser's."""

import ast
import importlib.util
import marshal
from types import CodeType

# A .pyc that is never checked against its source, and so holds no time stamp.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# An entry in a table of lines, for eight instructions of two bytes each.
EIGHT_ON_THE_SAME_LINE = b"\xef\x00"


def compile_pyc(source: bytes, name: str, *, annotated: bool = False) -> bytes:
    """The .pyc of a module, without its docstrings and, unless `annotated`, its functions' annotations."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        match node:
            case ast.Module() | ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
                _shorten_docstring(node)
            case ast.arg() if not annotated:
                node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not annotated:
            node.returns = None
    return HEADER + marshal.dumps(compile(tree, name, "exec", dont_inherit=True))


def compile_bare(source: bytes, name: str) -> bytes:
    """Library code, without docstrings or line numbers. A traceback shows each function's first line."""
    return marshal.dumps(_on_one_line(compile(source, name, "exec", dont_inherit=True, optimize=2)))


def _on_one_line(code: CodeType) -> CodeType:
    inner = (_on_one_line(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    table = EIGHT_ON_THE_SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(inner), co_linetable=table)


def _shorten_docstring(node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Something must stay: a dataclass with no docstring works one out, slowly."""
    match node.body:
        case [ast.Expr(value=ast.Constant(value=str()) as docstring), *_]:
            docstring.value = "."
