import re


def watch_texts(visitor):
    """A list that fills with the packs of texts that the visitor's page asks for, such as "fr.first"."""
    packs = []
    visitor.context.on(
        "request", lambda asked: packs.extend(re.findall(r"/(\w+\.\w+)-[\w-]+\.js", asked.url))
    )
    return packs
