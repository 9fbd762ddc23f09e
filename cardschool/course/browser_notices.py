"""The sentences that `old-browser.js` shows in a browser that cannot run the course."""

from cardschool.words.language import _


def words() -> dict[str, str]:
    """Return the sentences in the current language, by the names that the templates use."""
    return {
        "too_old": _(
            "This browser is too old to run the course. On an iPhone or iPad, update to iOS 16.4 or later. On any "
            "other device, update your browser."
        ),
        "no_webassembly": _(
            "The course needs WebAssembly, which is turned off in this browser. If you use Lockdown Mode on an iPhone, "
            "iPad or Mac, turn it off for this website."
        ),
    }
