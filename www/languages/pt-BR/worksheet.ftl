worksheet-label = { $rules }, 1 a { $last }
worksheet-label-with-class = { $rules }, 1 a { $last } ({ $class })
worksheet-title = Quem ganha? { $worksheet }
worksheet-task = Imagine que é a sua vez em cada número. Marque { game-win-letter } se você pode garantir a vitória, e { game-lose-letter } se não pode. Comece pelo 1 e vá subindo.
worksheet-too-long-to-send = Você pode mostrar o resultado desta atividade, mas não pode enviá-lo. Um link guarda no máximo { $max } números.
worksheet-link-class-too-long = O campo “class” do link tem mais de { $max } caracteres, por isso foi ignorado.

worksheet-your-name = Seu nome
worksheet-start = Começar
worksheet-cover-advice = Para marcar os números, digite seu nome e aperte “{ worksheet-start }”.
worksheet-name-missing = Primeiro digite seu nome.
worksheet-name-too-long = Um nome pode ter no máximo { $max } caracteres.
worksheet-go-on-as = Continuar como { $name }
worksheet-namesake-title = Você já esteve aqui?
worksheet-namesake-question = Este aparelho já tem uma folha de { $name }. É a sua?
worksheet-namesake-another = Não, também me chamo { $name }
worksheet-nameless-sheet =
    { $count ->
        [1] Folha sem nome ({ $count } marcação)
       *[other] Folha sem nome ({ $count } marcações)
    }
worksheet-nameless-title = De quem é esta folha?
worksheet-nameless-advice = Se for sua, digite seu nome, para seu professor ou sua professora saber de quem é o trabalho.
worksheet-go-on = Continuar
worksheet-other-worksheets = Outras atividades neste aparelho:
worksheet-other-worksheet =
    { $count ->
        [1] { $worksheet }: { $count } folha
       *[other] { $worksheet }: { $count } folhas
    }

worksheet-owner = Folha de { $name }
worksheet-not-owner = Não é { $name }?
worksheet-fix-spelling = Corrigir o nome
worksheet-fix-spelling-advice = Esta folha é de outra pessoa? Aperte “Cancelar” e depois “{ worksheet-not-owner }”
worksheet-name = Nome
worksheet-save-name = Salvar

worksheet-moves = A partir de { $n }, você pode deixar { $leaves }.
worksheet-no-move = No { $n }, não há jogada.
worksheet-mark = Marcar { $letter }
worksheet-erase = Apagar
worksheet-check = Conferir
worksheet-how-to-mark = Escolha um número e marque com os botões ou com as teclas { game-win-letter } e { game-lose-letter }. Os números <dashed>tracejados</dashed> estão a uma jogada.
worksheet-nothing-marked = Nada marcado ainda. Escolha um número e aperte Marcar { game-win-letter } ou Marcar { game-lose-letter }.
worksheet-clear = Limpar
worksheet-clear-question = Limpar esta folha?
worksheet-clear-consequence = Isso apaga todas as marcações. O nome e a pontuação da primeira tentativa ficam. Se as marcações são de outra pessoa, cancele e aperte “{ worksheet-not-owner }”
worksheet-clear-yes = Limpar a folha

worksheet-cell-blank = em branco
worksheet-cell-marked = marcado com { $letter }
worksheet-cell-checked =
    { $isRight ->
        [yes] marcado com { $letter }, certo
       *[no] marcado com { $letter }, errado
    }

worksheet-score-unchecked = Marcadas: { $marked }. Em branco: { $blank }.
worksheet-score-checked = Certas: { $right }. Erradas: { $wrong }. Em branco: { $blank }.
worksheet-score-partly-checked = Certas: { $right }. Erradas: { $wrong }. A conferir: { $unchecked }. Em branco: { $blank }.
worksheet-score-all-right = Você acertou { $right } de { $right }. Parabéns!

worksheet-try = Testar { $n } no jogo
worksheet-undo = Desfazer

worksheet-think = Para pensar
worksheet-an-example = Um exemplo.
worksheet-example-mark = Então ele recebe { $letter }.
worksheet-example-method = Faça o mesmo com cada número que tem jogada. Você consegue deixar um número marcado com { game-lose-letter }? Então escreva { game-win-letter }. Se não, escreva { game-lose-letter }.
worksheet-pattern-question = Observe os números até { $last } que você marcou com { game-lose-letter }. Que padrão eles formam? Algum número foge do padrão?
worksheet-guess-question = Imagine que é a sua vez no { $n }. Use o padrão para prever se você pode ganhar. Se puder, que jogada você tentaria?

worksheet-winning-moves = { $n } ganha: subtraia { $subtract } e deixe { $leaves }, números que perdem.
worksheet-no-losers = Nenhum número até { $last } perde.
worksheet-no-pattern =
    { $count ->
        [1] Os números { game-lose-letter } não formam um padrão simples, então qualquer descrição verdadeira serve. O único número perdedor é { $losers }.
       *[other] Os números { game-lose-letter } não formam um padrão simples, então qualquer descrição verdadeira serve. Os números perdedores: { $losers }.
    }
worksheet-no-pattern-many = Os números { game-lose-letter } não formam um padrão simples, então qualquer descrição verdadeira serve. A grade mostra todos os { $count }.
worksheet-exact-pattern =
    { $pattern ->
        [wild] Os números { game-lose-letter } são os dobros de primos e os ímpares que não são primos nem o triplo de um primo. Nenhum foge do padrão.
       *[odd] Os números { game-lose-letter } são os ímpares. Nenhum foge do padrão.
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] Os números { game-lose-letter } são, em geral, os dobros de primos e os ímpares que não são primos nem o triplo de um primo.
       *[odd] Os números { game-lose-letter } são, em geral, os ímpares.
    }
worksheet-some-break = O que foge do padrão: { $letter } em { $numbers }.
worksheet-both-break = O que foge do padrão: { game-lose-letter } em { $losers }, e { game-win-letter } em { $winners }.

worksheet-finished = Terminou?
worksheet-hand-in = Entregar
worksheet-hand-in-note = Sua folha será conferida e guardada. Para abri-la de novo, aperte seu nome.
worksheet-first-try = Primeira tentativa
worksheet-now = Agora
worksheet-score = { $right } de { $last }
worksheet-saw-key = viu o gabarito
worksheet-result-advice = Mostre isto ao professor ou à professora, ou copie e envie.
worksheet-copy-result = Copiar meu resultado
worksheet-result-qr-code = QR code
worksheet-result-message = { $name }: { $worksheet }. Primeira tentativa: { $first } de { $last }; agora: { $now } de { $last }.
worksheet-result-saw-key = Viu o gabarito.

worksheet-for-teacher = Para o professor
worksheet-class = Turma
worksheet-class-note = Um nome como 6A vai no link dos alunos e mantém separados os resultados dessa turma.
worksheet-class-too-long = O nome da turma pode ter no máximo { $max } caracteres.
worksheet-rules-and-range = Regras e intervalo
worksheet-no-number-has-move = Com estas regras, nenhum número até { $last } tem jogada.
worksheet-most-sent = Os alunos podem enviar os resultados se a atividade tiver no máximo { $max } números.
worksheet-copy-pupils-link = Copiar o link dos alunos
worksheet-pupils-qr-code = QR code para os alunos
worksheet-most-printed = A folha e o gabarito impressos trazem só os números de 1 a { $max }.
worksheet-print-sheet = Imprimir a folha
worksheet-print-key = Imprimir o gabarito
worksheet-print-key-question = Imprimir todas as respostas?
worksheet-print-key-consequence = O gabarito traz o { game-win-letter } ou o { game-lose-letter } de cada número e as respostas das perguntas.
worksheet-print-key-yes = Imprimir as respostas
worksheet-reveal = Revelar
worksheet-reveal-question = Revelar todas as respostas?
worksheet-reveal-consequence = A grade vai mostrar o gabarito, ou seja, o { game-win-letter } ou o { game-lose-letter } de cada número. Ele some quando um aluno abre uma folha.
worksheet-reveal-yes = Mostrar as respostas
worksheet-hide-answers = Ocultar as respostas
worksheet-collect-results = Recolher os resultados da turma

worksheet-key-title = Gabarito. Quem ganha? { $worksheet }
worksheet-paper-name = Nome:
worksheet-paper-rules = Regras.
worksheet-paper-task = Tarefa.
worksheet-paper-example = Exemplo.
