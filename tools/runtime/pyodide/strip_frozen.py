"""Runs in Pyodide: prints the bytecode of each frozen module, beside the same made smaller."""

import _imp
import json
import marshal
import sys
from zipfile import ZipFile

from tools.runtime.pyodide.bytecode import compile_bare

pairs = {}
with ZipFile("/project/node_modules/pyodide/python_stdlib.zip") as sources:
    for name in _imp._frozen_module_names():  # type: ignore[attr-defined]
        found = _imp.find_frozen(name, withdata=True)
        assert found
        data, _is_package, original_name = found
        path = f"{original_name}.py".replace(".", "/", str(original_name).count("."))
        if data and path in sources.namelist():
            frozen, source = marshal.loads(data), sources.read(path)
            if compile(source, frozen.co_filename, "exec", dont_inherit=True) != frozen:
                sys.exit(f"The frozen module {name} differs from its source.")
            pairs[data.hex()] = compile_bare(source, frozen.co_filename).hex()
print(json.dumps(list(pairs.items())))
