"""markdown-it-py, as the peer of render.mjs."""

from markdown_it import MarkdownIt  # type: ignore[import-not-found, unused-ignore]
from polyform import Function, serve

serve({"render": Function(implementations={"port": MarkdownIt("commonmark").render})})
