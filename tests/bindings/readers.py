"""Reads the declarations out of the header and out of each binding's source. No host needs to be installed."""

import ast
import ctypes
import re
import subprocess

from api import Api, Slot
from pycparser import CParser, c_ast

C_INTEGERS = [f"{sign}int{bits}_t" for bits in (8, 16, 32, 64) for sign in ("", "u")] + ["size_t"]


def read_header(source):
    source = re.sub(r"^#include.*", "", source, flags=re.MULTILINE)
    command = ["cc", "-E", "-P", "-dD", "-x", "c", "-"]
    code = subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
    api = read_c(re.sub(r"^#.*", "", code, flags=re.MULTILINE))
    api.constants |= re.findall(r"^#define (KNIGHT_\w+) +(\S.*)", code, flags=re.MULTILINE)
    return api


def read_lua(source):
    return read_c("".join(re.findall(r"ffi\.cdef\(?\[\[(.*?)\]\]", source, flags=re.DOTALL)))


def read_c(code):
    api = Api()
    for node in CParser().parse("".join(f"typedef int {name};" for name in C_INTEGERS) + code).ext:
        if isinstance(node.type, c_ast.FuncDecl):
            parameters = [c_slot(parameter) for parameter in node.type.args.params if parameter.name]
            api.functions[node.name] = [Slot(c_type(node.type.type)), *parameters]
        elif isinstance(node.type, c_ast.Enum):
            api.constants |= {item.name: c_number(item.value) for item in node.type.values.enumerators}
        elif fields := getattr(node.type.type, "decls", None):
            api.structs[node.name] = [c_slot(field) for field in fields]
    return api


def c_slot(node):
    return Slot(c_type(node.type), node.name)


def c_type(node):
    if isinstance(node, c_ast.PtrDecl):
        return c_type(node.type) + "*"
    return "function" if isinstance(node, c_ast.FuncDecl) else " ".join(node.type.names)


def c_number(node):
    return node.op + node.expr.value if isinstance(node, c_ast.UnaryOp) else node.value


def read_python(source):
    module = ast.parse(source)
    assert ast.unparse(module.body.pop()) == "_lib = _load_library()"
    names = {"__name__": __name__}
    exec(compile(module, "knight.py", "exec"), names)

    # ctypes lets a module call a function that it never declared.
    api = Api(functions={name: [Slot("undeclared")] for name in re.findall(r"_lib\.(\w+)", source)})
    api.functions |= {name: [Slot(ctypes_type(kind)) for kind in kinds] for name, kinds in names["_FUNCTIONS"].items()}
    for name, value in names.items():
        if name.startswith("_Knight") and hasattr(value, "_fields_"):
            api.structs[name[1:]] = [Slot(ctypes_type(kind), field) for field, kind in value._fields_]
    api.constants = {f"KNIGHT_{name}": str(int(code)) for name, code in names["Status"].__members__.items()}
    api.constants |= {f"KNIGHT{name}": str(names[name]) for name in ("_NO_LIMIT", "_VERSION_MAJOR")}
    return api


CTYPES = {
    None: "void",
    ctypes.c_uint8: "uint8_t",
    ctypes.c_int32: "int32_t",
    ctypes.c_uint32: "uint32_t",
    ctypes.c_size_t: "size_t",
    ctypes.c_char_p: "char*",
}


def ctypes_type(kind):
    if kind in CTYPES:
        return CTYPES[kind]
    return ctypes_type(kind._type_) + "*" if issubclass(kind, ctypes._Pointer) else kind.__name__.lstrip("_")


JS_TYPES = {"Int32": "int32_t", "Uint32": "uint32_t", "Size": "size_t", "Pointer": "?*", "void": "void"}


def read_javascript(source):
    """Reads the JSDoc types, against which tsc checks every call."""

    def slots(text):
        return [Slot(JS_TYPES[kind], name) for name, kind in re.findall(r"(\w+): (\w+)", text)]

    api = Api()
    for name, parameters, result in re.findall(r"^ \* +(knight_\w+)\(([^)]*)\): (\w+),", source, flags=re.MULTILINE):
        api.functions[name] = [Slot(JS_TYPES[result]), *slots(parameters)]
    api.structs = {name: slots(fields) for fields, name in re.findall(r"@typedef \{\[(.*)\]\} (Knight\w+)", source)}
    codes = re.findall(r"(\w+): (-?\d+)", re.search(r"const Status = Object.freeze\(\{(.*?)\}", source, re.DOTALL)[1])
    codes += re.findall(r"const (NO_LIMIT|VERSION_MAJOR) = (-?\d+);", source)
    api.constants = {f"KNIGHT_{name}": value for name, value in codes}
    return api


CSHARP_TYPES = {
    "byte": "uint8_t",
    "int": "int32_t",
    "uint": "uint32_t",
    "UIntPtr": "size_t",
    "IntPtr": "?*",
    "KnightBoard": "KnightBoard*",
    "KnightSearch": "KnightSearch*",
}


def read_csharp(source):
    source = re.sub(r"//.*", "", source)
    api = Api(constants=dict(re.findall(r"const int (KNIGHT_\w+) = (-?\d+);", source)))
    for result, name, parameters in re.findall(r"\bextern (\w+) (\w+)\(([^)]*)\);", source):
        slots = [csharp_slot(*parameter.split()) for parameter in parameters.split(",") if parameter]
        api.functions[name] = [csharp_slot(result, None), *slots]
    for name, body in re.findall(r"LayoutKind\.Sequential\)\][\w\s]*struct (\w+)(.*?)\n    \}", source, re.DOTALL):
        fields = re.findall(r"^ {8}(?:(?:private|internal|public|readonly) )+(\w+) (\w+);", body, flags=re.MULTILINE)
        api.structs[name] = [csharp_slot(*field) for field in fields]
    return api


def csharp_slot(*words):
    *by_reference, kind, name = words
    return Slot(CSHARP_TYPES.get(kind, kind) + "*" * len(by_reference), name)
