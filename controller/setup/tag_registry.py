"""Counts, enrols, forgets, imports and exports the tags on pieces."""

from collections.abc import Callable

from controller.catalogue import Catalogue
from controller.content.importing import add_tags
from controller.content.pieces import ContentLibrary
from controller.content.tags_file import TagsFile
from controller.contract import Piece
from controller.contract.translator import Translator
from controller.setup.enrolment import Enrolment, TagLookup, TagTools
from controller.setup.tag_coverage import TagCoverage, count_tags
from controller.store.folder import Store


class TagRegistry:
    """`changed` is called after each change to the tags."""

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        library: ContentLibrary,
        changed: Callable[[], None],
    ) -> None:
        self._store = store
        self._catalogue = catalogue
        self._library = library
        self._changed = changed

    def all(self) -> dict[str, Piece]:
        return self._store.tags.all()

    def coverage(self, set_name: str) -> TagCoverage:
        return count_tags(self._library, self._store.tags, set_name)

    def enrolment(
        self, set_name: str, piece: str | None, translator: Translator, *, optional: bool
    ) -> Enrolment:
        """A task that enrols one piece, or every piece that the next whole set lacks."""
        coverage = self.coverage(set_name)
        queue = [coverage.piece(piece)] if piece else coverage.due(optional=optional)
        return Enrolment(self._tools(translator), coverage, queue, replacing=bool(piece))

    def lookup(self, translator: Translator) -> TagLookup:
        return TagLookup(self._tools(translator))

    def forget(self, set_name: str, piece: str | None, only: str | None = None) -> int:
        """Forgets the tags of one piece or of the whole set, or `only` one. Gives their number."""
        with self._store.database.transaction():
            coverage = self.coverage(set_name)
            pieces = [coverage.piece(piece)] if piece else coverage.pieces
            uids = [uid for each in pieces for uid in each.uids if only in (None, uid)]
            self._store.tags.unbind(*uids)
        self._changed()
        return len(uids)

    def import_file(self, data: bytes, *, replace: bool) -> TagsFile:
        with self._store.database.transaction():
            added = add_tags(self._store, self._catalogue, data, replace=replace)
        self._changed()
        return added

    def _tools(self, translator: Translator) -> TagTools:
        return TagTools(self._library, self._store.tags, translator, self._changed)
