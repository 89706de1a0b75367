"""The credits and licences of the collections that were given to --bestiary."""

from markupsafe import Markup

from gripbook.publish.bestiary.own import own_shelves
from gripbook.publish.directive import Place, directive, fragment


@directive("collection-credits")
def collection_credits(place: Place) -> Markup:
    """Nothing, unless some collection has a credit or a licence."""
    shelves = [shelf for shelf, _ in place.site.shared(own_shelves) if shelf.anchor]
    return fragment("rules/collections", shelves=shelves) if shelves else Markup()
