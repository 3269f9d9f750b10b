"""Real PDF files and scans, set in type from text that was written for these tests."""

import io

import pypdfium2
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

TITLE = "Water Mills"
PARAGRAPHS = [
    "The mill, which was built in 1820, stands on the river. Farmers brought their grain from the whole valley, and "
    "the miller kept a tenth of the flour as his fee.",
    "A wooden channel carries water to the top of the wheel. The weight of the water turns the wheel slowly, and a "
    "set of gears drives the stones at approximately 120 turns a minute.",
    "Steam engines replaced most wheels before 1900. The owners of the remaining mills could not compete with the "
    "factories at the ports, although a few continued to grind feed for cattle until the war.",
    "Volunteers restored the building in 1987. They purchased new stones from France and commenced milling again two "
    "years later, after an inspector had approved the machinery.",
]
TEXT = "\n\n".join([TITLE, *PARAGRAPHS])


def book(*, columns=1, indent=0, height=230, encrypt=None):
    """Small pages with running heads and numbers, so that paragraphs run from one to the next."""

    def margins(canvas, document):
        canvas.setFont("Times-Italic", 9)
        head = (
            f"{document.page + 40}   A History of Milling"
            if document.page % 2
            else f"Water Mills   {document.page + 40}"
        )
        canvas.drawString(36, height - 22, head)
        canvas.drawCentredString(width / 2, 14, f"Page {document.page}")

    width, stream = 80 + 210 * columns, io.BytesIO()
    frames = [Frame(30 + 220 * at, 34, 210, height - 74) for at in range(columns)]
    document = BaseDocTemplate(stream, pagesize=(width, height), encrypt=encrypt)
    document.addPageTemplates(PageTemplate(frames=frames, onPage=margins))
    body = ParagraphStyle("body", fontName="Times-Roman", fontSize=11, leading=14, alignment=4)
    body.firstLineIndent, body.spaceAfter = indent, 0 if indent else 9
    title = ParagraphStyle("title", fontName="Times-Bold", fontSize=17, leading=28)
    document.build([Paragraph(TITLE, title), *(Paragraph(text, body) for text in PARAGRAPHS)])
    return stream.getvalue()


def typed(*pages):
    """A PDF with these lines on each page. A line may be a pair of its text and size."""
    canvas = Canvas(stream := io.BytesIO())
    for lines in pages:
        for at, line in enumerate(lines):
            text, size = (line, 11) if isinstance(line, str) else line
            canvas.setFont("Helvetica", size)
            canvas.drawString(60, 700 - 14 * at, text)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def scanned(pdf, form, *, tilt=0.0):
    """The pages as pictures: all of them in a PDF, or the first as PNG or JPEG."""
    pages = [page.render(scale=2.5).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]
    first, *rest = (page.rotate(tilt, resample=3, fillcolor="white") for page in pages)
    first.save(stream := io.BytesIO(), form, **({"save_all": True, "append_images": rest} if form == "PDF" else {}))
    return stream.getvalue()
