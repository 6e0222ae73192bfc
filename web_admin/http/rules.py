"""Flask's routes, without the preparation that would slow each start."""

from collections.abc import Callable

from werkzeug.routing import Rule


class LazyRule(Rule):
    """Compiles the code that builds its address only when asked for one. Pages write their own."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        compiled = super()._compile_builder
        return lambda rule, /, **values: compiled(append_unknown)(rule, **values)
