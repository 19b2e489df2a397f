"""Stands in for `_pyodide.docstring`, with which Pyodide writes help for its C functions at every start."""


def get_cmeth_docstring(function: object) -> str:
    return ""


def dedent_docstring(docstring: str) -> str:
    return docstring
