"""The page that plays a core in a browser. See docs/browser.md."""
