"""Puts a tags file into the store, for the command line and the admin page alike."""

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.content.tags_file import TagsFile, read_tags
from controller.store.folder import Store


def add_tags(store: Store, catalogue: Catalogue, data: bytes, *, replace: bool = False) -> TagsFile:
    """All the tags in a file, or none."""
    library = ContentLibrary(store, catalogue)
    pieces = {name: [info.id for info in library.pieces(name)] for name in library.set_names()}
    read = read_tags(data, pieces, {} if replace else store.tags.all())
    store.tags.bind(read.tags)
    return read
