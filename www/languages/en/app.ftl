### The header and footer of every screen, and what the page says if it cannot start.

app-name = Divisor Game
# The title of the browser's tab. $screen is the title of what is on show.
app-title = { $screen } · { app-name }

## The four tabs. They share one line on a phone, so keep them short.

# Read out by screen readers, as the name of the row of tabs.
app-screens = Screens
app-play = Play
app-puzzles = Puzzles
app-worksheet = Worksheet
app-lesson = Lesson

## The footer

app-qr-code = QR code of this page
app-for-teachers = For teachers
# A link to a page, in English, on putting the game into another site.
app-embed = Embed
app-licences = Licences
# The name of the menu of languages.
app-language = Page language
# $language is that language's own name, such as Deutsch.
app-language-not-loaded = { $language } could not be loaded. Check the connection, and reload the page.
app-on-this-device = Everything runs on this device.
# Shown in every language but English. Say here who made your translation, and who has checked it.
app-who-translated = An AI model made this translation, and no native speaker has checked it.

## Problems

# A button that puts a message away.
app-dismiss = Dismiss
# “answers” and “hidden” are part of the link, and stay in English.
app-answers-damaged = The link’s “answers” is “{ $text }”, not “hidden”. To be safe, the answers are hidden.
app-not-saved =
    { $trouble ->
        [full] Your latest work cannot be saved, because this browser’s storage is full.
       *[refused] Your latest work cannot be saved, because this browser does not allow it.
    } You can go on, but the work will be lost when you close or reload this page.
app-browser-too-old = The game cannot run, because this browser is too old.
app-no-webassembly = The game cannot run, because WebAssembly could not start. It may be turned off in this browser, or blocked by the site’s security policy ({ $error }).
app-start-failed = The game failed while starting ({ $error }).
app-needs = It needs JavaScript and WebAssembly, in Chrome 115, Edge 115, Firefox 115, Safari 16.4 or later.
