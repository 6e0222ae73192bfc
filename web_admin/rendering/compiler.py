"""Jinja, compiled to plainer Python. A page is drawn for every seat after every move.

The pages are the same as Jinja's own, which a test checks. The one difference is that a
template's functions are called directly, so `pass_context` does nothing for them.
"""

from collections.abc import Callable, MutableMapping
from functools import lru_cache, partial
from io import StringIO
from keyword import iskeyword
from types import CodeType
from typing import Any

from jinja2 import Environment, Template, Undefined, nodes
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from markupsafe import Markup, escape

trusted: Callable[[str], Markup] = partial(str.__new__, Markup)
"""`Markup(html)`, at a third of the cost."""

_LONGEST_KEPT = 200
_escaped = lru_cache(maxsize=1024)(escape)


class _Generator(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        stream, self.stream = self.stream, (arguments := StringIO())
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.stream = stream
        self.write(f"({arguments.getvalue().removeprefix(', ')})")

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """Leaves it to Python to match a macro's arguments with its parameters."""
        names = [parameter.name for parameter in macro_ref.node.args]
        unusual = macro_ref.accesses_kwargs or macro_ref.accesses_varargs or "caller" in names
        if unusual or any(map(iskeyword, names)):
            return super().macro_def(macro_ref, frame)
        parameters = [*(f"{name}=missing" for name in names), "*", "_body=macro"]
        if macro_ref.accesses_caller:
            parameters.append("caller=environment.no_caller")
            names.append("caller")
        body = f"environment.trusted(_body({', '.join(names)}))"
        return self.write(f"(lambda {', '.join(parameters)}: {body})")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("environment.printed((")  # Jinja closes two brackets after the value.
        else:
            super()._output_child_pre(node, frame, finalize)


class _Import:
    """A template's macros, made when one is first wanted. A kept region wants none."""

    def __init__(self, make: Callable[[], object]) -> None:
        self.__make = make

    def __getattr__(self, name: str) -> object:
        if "__name__" not in vars(self):
            vars(self).update(vars(self.__make()))
        return object.__getattribute__(self, name)


class _Template(Template):
    """It empties its context after use. Each macro holds the context, so if that held the macros
    too, only the garbage collector could free a page, and its pauses would delay moves.
    """

    def render(self, *args: Any, **kwargs: Any) -> str:
        context = self.new_context(dict(*args, **kwargs))
        try:
            return "".join(self.root_render_func(context))
        except Exception:
            self.environment.handle_exception()
        finally:
            context.vars.clear()

    def make_module(self, *args: Any, **kwargs: Any) -> Any:
        return _Import(partial(self._macros, *args, **kwargs))

    def _macros(self, *args: Any, **kwargs: Any) -> TemplateModule:
        context = self.new_context(*args, **kwargs)
        module = TemplateModule(self, context)
        context.vars.clear()
        return module


class SharedCode(BytecodeCache):
    """Lets every language use a template that was compiled for one."""

    def __init__(self) -> None:
        self._compiled: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


class QuickEnvironment(Environment):
    """It escapes what it prints. `finalize` is not asked about plain strings and numbers."""

    code_generator_class = _Generator
    template_class = _Template

    def __init__(self, *, finalize: Callable[[Any], Any], **options: Any) -> None:
        super().__init__(autoescape=True, finalize=finalize, **options)
        self.trusted = trusted
        self.no_caller = self.undefined("No caller defined", name="caller")

        def printed(value: object) -> str:
            if type(value) is Markup:
                return value
            if type(value) is Undefined:  # What `a if b` gives when b is false.
                return ""
            if type(value) in (int, float):
                return str(value)
            words = value if type(value) is str else finalize(value)
            short = type(words) is str and len(words) < _LONGEST_KEPT
            return _escaped(words) if short else escape(words)

        self.printed = printed

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of two mappings is slow to copy, which it does for each import."""
        return super().make_globals(d) if d else self.globals
