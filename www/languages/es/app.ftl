app-name = Juego del divisor
app-title = { $screen } · { app-name }

app-screens = Pantallas
app-play = Jugar
app-puzzles = Retos
app-worksheet = Ficha
app-lesson = Lección

app-qr-code = Código QR de esta página
app-for-teachers = Para docentes
app-embed = Insertar
app-licences = Licencias
app-language = Idioma de la página
app-language-not-loaded = No se pudo cargar el idioma { $language }. Comprueba la conexión y recarga la página.
app-on-this-device = Todo funciona en este dispositivo.
app-who-translated = Esta traducción la hizo un modelo de IA y no la ha revisado ningún hablante nativo.

app-dismiss = Cerrar
app-answers-damaged = El dato «answers» del enlace es «{ $text }», no «hidden». Por si acaso, las respuestas están ocultas.
app-not-saved =
    { $trouble ->
        [full] No se puede guardar lo último que hiciste, porque el almacenamiento de este navegador está lleno.
       *[refused] No se puede guardar lo último que hiciste, porque este navegador no lo permite.
    } Puedes seguir, pero ese trabajo se perderá al cerrar o recargar la página.
app-browser-too-old = El juego no puede funcionar, porque este navegador es demasiado antiguo.
app-no-webassembly = El juego no puede funcionar, porque WebAssembly no se pudo iniciar. Quizá esté desactivado en este navegador o lo bloquee la política de seguridad del sitio ({ $error }).
app-start-failed = El juego falló al iniciarse ({ $error }).
app-needs = Necesita JavaScript y WebAssembly, en Chrome 115, Edge 115, Firefox 115, Safari 16.4 o versiones posteriores.
