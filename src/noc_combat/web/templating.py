"""Jinja, set to do once what it would otherwise do at every render."""

import re
from collections.abc import Callable, MutableMapping
from functools import lru_cache, partial
from keyword import iskeyword
from typing import Any

from jinja2 import Environment, nodes, pass_eval_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.nodes import EvalContext
from jinja2.runtime import Macro
from markupsafe import Markup, escape

_PLAIN_MESSAGE = re.compile(r"\{\{ t\('([\w-]+)'\) \}\}")


_escaped_text = lru_cache(maxsize=8192)(escape)
_LONGEST_KEPT = 300


def escaped(value: object) -> str:
    """MarkupSafe's `escape`, remembered: screens print the same few words over and over."""
    if type(value) is Markup:
        return value
    if type(value) is str and len(value) <= _LONGEST_KEPT:
        return _escaped_text(value)
    return str(value) if type(value) is int else escape(value)


as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)
"""For what a template has printed."""


class QuickMacro(Macro):
    """Most calls give every argument in order, and leave Jinja nothing to sort out."""

    def __init__(self, environment: Environment, body: Callable[..., str], *rest: Any) -> None:
        super().__init__(environment, body, *rest)
        plain = not (self.catch_kwargs or self.catch_varargs or self.caller)
        self._body, self._count = body, len(self.arguments) if plain and self.arguments else -1

    @pass_eval_context
    def __call__(self, *args: Any, **kwargs: Any) -> str:
        if len(args) == self._count and not kwargs and type(args[0]) is not EvalContext:
            return as_markup(self._body(*args))
        return super().__call__(*args, **kwargs)


class PlainMessages(Extension):
    """A message without arguments becomes the template's own text."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        t: Any = self.environment.globals["t"]
        return _PLAIN_MESSAGE.sub(lambda key: str(escape(t(key[1]))).replace("{", "&#123;"), source)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import QuickMacro as Macro, escaped as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Python reads the attribute itself, so a missing one raises at once. A dict is Jinja's."""
        if iskeyword(node.attr):
            super().visit_Getattr(node, frame)
            return
        self.write(f"(environment.getattr(owner, {node.attr!r}) if isinstance(owner := ")
        self.visit(node.node, frame)
        self.write(f", dict) else owner.{node.attr})")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """None of our functions asks for the context, so Jinja needn't look whether each does."""
        unusual = node.dyn_args or node.dyn_kwargs or any(iskeyword(k.key) for k in node.kwargs)
        if forward_caller or unusual:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class QuickEnvironment(Environment):
    code_generator_class = _Compiler

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy: Jinja's chain of mappings is walked at every render and every import."""
        return {**self.globals, **(d or {})}
