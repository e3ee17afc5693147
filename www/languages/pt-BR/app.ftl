app-name = Jogo dos Divisores
app-title = { $screen } · { app-name }

app-screens = Telas
app-play = Jogar
app-puzzles = Desafios
app-worksheet = Atividade
app-lesson = Aula

app-qr-code = QR code desta página
app-for-teachers = Para professores
app-embed = Incorporar
app-licences = Licenças
app-language = Idioma da página
app-language-not-loaded = Não foi possível carregar o idioma { $language }. Verifique a conexão e recarregue a página.
app-on-this-device = Tudo roda neste aparelho.
app-who-translated = Esta tradução foi feita por um modelo de IA, e nenhum falante nativo a revisou.

app-dismiss = Fechar
app-answers-damaged = O campo “answers” do link é “{ $text }”, e não “hidden”. Por precaução, as respostas estão ocultas.
app-not-saved =
    { $trouble ->
        [full] Não é possível salvar o que você acabou de fazer, porque o armazenamento deste navegador está cheio.
       *[refused] Não é possível salvar o que você acabou de fazer, porque este navegador não permite.
    } Você pode continuar, mas vai perder esse trabalho quando fechar ou recarregar esta página.
app-browser-too-old = O jogo não funciona, porque este navegador é antigo demais.
app-no-webassembly = O jogo não funciona, porque o WebAssembly não pôde ser iniciado. Ele pode estar desativado neste navegador ou bloqueado pela política de segurança do site ({ $error }).
app-start-failed = O jogo falhou ao iniciar ({ $error }).
app-needs = Ele precisa de JavaScript e WebAssembly, no Chrome 115, Edge 115, Firefox 115, Safari 16.4 ou mais recente.
