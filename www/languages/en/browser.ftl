### Copying, sharing, QR codes and updates.

browser-copy-link = Copy link
browser-copy = Copy
browser-copied = Copied
browser-copy-failed = Copy it by hand
browser-copy-failed-advice = This browser did not let the page copy. Select the text and copy it yourself.
browser-share-failed = Nothing was sent
browser-share-failed-advice = You can copy this instead, and paste it into a message.
browser-text-to-copy = Text to copy
# After Print or Download, when the game is shown inside another site's page.
browser-frame-forbids = If nothing happened, the site that shows this game forbids it.
browser-frame-advice = Press { browser-copy-link }, and open that in a tab of its own.
browser-local-link = This link opens only on this computer. To share it, put the site on a web host first.
browser-scan = Scan to open
browser-qr-too-long = This link is too long for a QR code. Copy it and send it instead.
browser-qr-picture = QR code of the link
# For results that need several QR codes, which are scanned in turn.
browser-qr-place = Code { $place } of { $count }
browser-qr-next = Next code
browser-update = Update to the new version
