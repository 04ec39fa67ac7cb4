"""What a printer makes of the page on screen."""

import pypdfium2
import zxingcpp


def printed(visitor, paper="A4"):
    """Its pages, printed with no backgrounds, as browsers do by default."""
    return list(pypdfium2.PdfDocument(visitor.page.pdf(format=paper)))


def text_of(page):
    return page.get_textpage().get_text_bounded()


def picture_of(page):
    return page.render(scale=2).to_pil()


def qr_codes_in(page):
    return [found.text for found in zxingcpp.read_barcodes(picture_of(page))]
