lesson-parts = Partes
lesson-problem-name = Problema
lesson-tree-name = Árvore
lesson-recursion-name = Recursão
lesson-memo-name = Memo
lesson-table-name = Tabela
lesson-proof-name = Prova
lesson-problem-title = O problema
lesson-tree-title = A árvore do jogo
lesson-recursion-title = Recursão simples
lesson-memo-title = Memoização
lesson-table-title = A tabela
lesson-proof-title = A demonstração
lesson-page-title = Aula: { $title }
lesson-next = A seguir: { $title }
lesson-classic-only = Esta aula é sobre o jogo clássico.

lesson-start-from = Começar em
lesson-not-known = ainda não se sabe
lesson-table-so-far = A tabela até agora

lesson-step = Passo
lesson-step-value = { $step } de { $total }
lesson-step-of = Passo { $step } de { $total }
lesson-back = Voltar
lesson-play = Rodar
lesson-pause = Pausar
lesson-forward = Avançar

lesson-problem-players = Alice e Bob jogam com uma pilha de n peças. Alice começa.
lesson-problem-question = Se os dois jogarem com perfeição, Alice ganha?
lesson-problem-plan = Primeiro vamos achar a resposta do jeito lento, e depois procurar jeitos mais rápidos. Você pode pular todo o código e acompanhar as figuras. Quem programa conhece este problema como LeetCode 1025.
lesson-open-leetcode = Abrir o problema no LeetCode
lesson-divisor-heading = O que é um divisor?
lesson-divisor-meaning = Um divisor é um número que divide a pilha sem deixar resto. Arrume as peças em fileiras iguais. Se não sobrar nenhuma peça, o tamanho da fileira é um divisor. Cada jogada tira uma fileira.
lesson-row-size = Peças por fileira
lesson-rows-picture =
    { $rows ->
        [1] { $pile } peças formam { $rows } fileira de { $size }
       *[other] { $pile } peças formam { $rows } fileiras de { $size }
    }
lesson-rows-divisor = { $pile } peças formam { $rows } fileiras de { $size }, então { $size } é divisor. Tirando uma fileira, ficam { $leaves }.
lesson-rows-whole-pile = { $pile } peças formam 1 fileira de { $pile }. É um divisor, mas ninguém pode tirar a pilha toda.
lesson-rows-not-a-divisor =
    { $rows ->
        [1] { $pile } peças formam { $rows } fileira de { $size }, com resto { $spare }, então { $size } não é divisor.
       *[other] { $pile } peças formam { $rows } fileiras de { $size }, com resto { $spare }, então { $size } não é divisor.
    }
lesson-moves-from-pile = Então, de { $pile } você pode tirar { $moves }. No 1, não há nenhuma jogada.

lesson-exact-heading = O problema, em termos exatos
lesson-exact-input-term = Entrada
lesson-exact-input = Um número inteiro <code>n</code>, maior ou igual a 1. No LeetCode, ele é no máximo 1000.
lesson-exact-move-term = Uma jogada
lesson-exact-move = Troque <code>n</code> por <code>n - x</code>, para qualquer número inteiro <code>x</code> que satisfaça estas duas condições:
lesson-exact-end-term = O fim
lesson-exact-end = Alice joga primeiro, e depois os dois se revezam. Quem fica sem jogada perde.
lesson-exact-output-term = Saída
lesson-exact-output = Retorne <code>true</code> se Alice pode ganhar, faça Bob o que fizer, e <code>false</code> se não pode. Por exemplo:

lesson-tree-intro = Vamos testar todas as partidas. Cada número é uma posição: o tamanho da pilha. Aperte um número para ver as jogadas dele. Desça até o 1 e veja as letras { game-win-letter } e { game-lose-letter } subirem de volta.
lesson-tree-caption = Alice joga nos círculos, e Bob nos quadrados. { game-win-letter } quer dizer que quem vai jogar pode ganhar, se escolher bem. { game-lose-letter } quer dizer que quem vai jogar perde para um adversário atento. Uma linha grossa é uma jogada vencedora.
lesson-open-all = Abrir tudo
lesson-close-all = Fechar tudo
lesson-tree-rule = Você consegue deixar um número marcado com { game-lose-letter }? Então o seu número é { game-win-letter }. Se não, é { game-lose-letter }.
lesson-tree-picture = A árvore do jogo a partir de { $n }
lesson-tree-top = { $n }, vez de Alice, { $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }, depois de tirar { $subtract }, vez de Alice, { $outcome }
        [bob] { $n }, depois de tirar { $subtract }, vez de Bob, { $outcome }
    }

lesson-node-no-move =
    { $who ->
       *[alice] No { $n }, Alice não tem jogada e perde.
        [bob] No { $n }, Bob não tem jogada e perde.
    }
lesson-node-closed =
    { $who ->
       *[alice] No { $n }, é a vez de Alice. Abra o número para ver as jogadas.
        [bob] No { $n }, é a vez de Bob. Abra o número para ver as jogadas.
    }
lesson-node-winning-move =
    { $who ->
       *[alice] No { $n }, Alice ganha: deixa para Bob o { $leaves }, que perde.
        [bob] No { $n }, Bob ganha: deixa para Alice o { $leaves }, que perde.
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] No { $n }, Alice perde: qualquer jogada deixa Bob ganhar.
        [bob] No { $n }, Bob perde: qualquer jogada deixa Alice ganhar.
    }
lesson-node-undecided =
    { $who ->
       *[alice] No { $n }, Alice pode deixar { $leaves }. Abra mais para descobrir quem ganha.
        [bob] No { $n }, Bob pode deixar { $leaves }. Abra mais para descobrir quem ganha.
    }
lesson-top-outcome =
    { $wins ->
        [yes] No topo, Alice ganha a partir de { $n }.
       *[no] No topo, Alice perde a partir de { $n }.
    }

lesson-four-heading = Por que o 4 é { game-win-letter }, se Alice pode perder a partir do 4?
lesson-four-answer = { game-win-letter } quer dizer que quem vai jogar <em>pode</em> ganhar, se escolher bem. Basta uma jogada boa, porque é Alice quem escolhe.
lesson-four-opening =
    { $wins ->
        [yes] A jogada atenta: subtrair { $subtract }
       *[no] A jogada distraída: subtrair { $subtract }
    }
lesson-four-move =
    { $who ->
       *[alice] Alice deixa { $leaves }.
        [bob] Bob deixa { $leaves }.
    }
lesson-four-end =
    { $who ->
       *[alice] Alice fica sem jogada, então <b>Bob ganha</b>.
        [bob] Bob fica sem jogada, então <b>Alice ganha</b>.
    }

lesson-recursion-intro = Um número ganha? Faça a mesma pergunta para cada número que ele pode deixar, até achar um que perde. Isso se chama recursão. Cada pergunta é uma chamada.
lesson-recursion-caption = { game-win-letter } quer dizer “ganha”, e { game-lose-letter } quer dizer “perde”. Um anel tracejado indica uma posição que está sendo resolvida outra vez.
lesson-recursion-question = Para que calcular a mesma resposta duas vezes?
lesson-calls-picture = Uma árvore de { $calls } chamadas a partir de { $n }, das quais { $repeats } são repetidas

lesson-call-number = Chamada { $number } de { $total }.
lesson-call-move = No { $from }, tente deixar { $n }.
lesson-call-question = O { $n } ganha?
lesson-call-repeat = Já resolvemos esse!
lesson-call-winning-move = Deixar { $leaves } faz o outro perder, então o { $n } ganha.
lesson-call-every-move-loses = Toda jogada deixa o outro ganhar, então o { $n } perde.
lesson-call-no-move = Não há jogada, então o { $n } perde.
lesson-call-returns =
    { $wins ->
        [yes] O { game-win-letter } volta para o { $from }.
       *[no] O { game-lose-letter } volta para o { $from }.
    }
lesson-call-last =
    { $wins ->
        [yes] Alice começa, então ela ganha.
       *[no] Alice começa, então Bob ganha.
    }

lesson-memo-intro = Uma posição tem sempre a mesma resposta, não importa como você chegou a ela. Então anote cada resposta na primeira vez, e depois é só consultar. Essas anotações se chamam memo.
lesson-memo-caption = Um anel tracejado é uma chamada repetida. Na árvore reduzida, uma linha tracejada é uma resposta consultada no memo.
lesson-fold = Reduzir árvore
lesson-without-memo = Sem o memo, { $calls } chamadas resolvem só { $positions } posições diferentes. Reduza a árvore para juntar as repetidas.
lesson-with-memo =
    { $answers ->
        [1] Com o memo, são { $calls } chamadas: { $positions } posições resolvidas uma vez cada e { $answers } resposta consultada.
       *[other] Com o memo, são { $calls } chamadas: { $positions } posições resolvidas uma vez cada e { $answers } respostas consultadas.
    }
lesson-folded-picture = Uma única cadeia de posições, de { $n } até 1
lesson-memo-question = Cada resposta só depende das respostas de números menores. Por que não começar do 1?

lesson-table-intro = Toda jogada diminui a pilha. Então, se formos subindo a partir do 1, todas as respostas de que precisamos já estarão na tabela. Isso se chama programação dinâmica.
lesson-table-size = Preencher até
lesson-table-question = Preencha a tabela até o fim. Você vê algum padrão?

lesson-fill-start = Comece pelo 1. Ele não tem jogada, então perde.
lesson-fill-position = Agora i = { $n }. Você consegue deixar um número marcado com { game-lose-letter }?
lesson-fill-not-a-divisor = x = { $x } não é divisor de { $n }, então não é uma jogada.
lesson-fill-look =
    { $wins ->
        [yes] x = { $x } é divisor de { $n } e deixa { $leaves }, marcado com { game-win-letter }. Continue procurando.
       *[no] x = { $x } é divisor de { $n } e deixa { $leaves }, marcado com { game-lose-letter }. Dali, o outro jogador perde.
    }
lesson-fill-write =
    { $wins ->
        [yes] Então o { $n } ganha. Escreva { game-win-letter } e pare de testar jogadas.
       *[no] Nenhuma jogada deixa um { game-lose-letter }, então o { $n } perde. Escreva { game-lose-letter }.
    }
lesson-fill-answer =
    { $wins ->
        [yes] A tabela está completa: quem joga a partir de { $n } ganha.
       *[no] A tabela está completa: quem joga a partir de { $n } perde.
    }

lesson-method-heading = O método, em termos exatos
lesson-method-state-term = Estado
lesson-method-state = <code>wins[i]</code> é <code>true</code> se quem tem de jogar a partir de <code>i</code> pode garantir a vitória. Os dois jogadores têm as mesmas jogadas, então o estado não precisa dizer de quem é a vez.
lesson-method-base-term = Caso base
lesson-method-base = No 1 não há jogada, então quem tem de jogar perde:
lesson-method-recurrence-term = Recorrência
lesson-method-recurrence = Uma posição ganha se alguma jogada deixa uma posição que perde. Então <code>wins[i]</code> é <code>true</code> se, e somente se, pelo menos um número inteiro <code>x</code> satisfaz estas três condições:
lesson-method-answer-term = Resposta
lesson-method-answer = Preencha a tabela de 2 até <code>n</code>. Alice joga primeiro, então a resposta é <code>wins[n]</code>.

lesson-programming-language = Linguagem
lesson-copy-code = Copiar código
lesson-too-slow = Este código está certo, mas é lento demais para o LeetCode, onde n vai até 1000.
lesson-submit = Enviar este código ao LeetCode

lesson-chart-heading = Quanto trabalho dá?
lesson-chart-size = Testes quando n é
lesson-chart = Testes de cada método
lesson-one-line = Uma linha
lesson-cost-exponential = tempo exponencial, espaço O(n)
lesson-cost-quadratic = tempo O(n²), espaço O(n)
lesson-cost-constant = tempo O(1), espaço O(1)
lesson-chart-note = Cada teste verifica se um número é divisor de outro. As barras usam escala logarítmica: uma barra com o dobro do comprimento representa um número com cerca do dobro de algarismos.

lesson-proof-intro = Veja quais posições ganham. Uma tabela só consegue conferir alguns números. Você sabe dizer por que o padrão tem de continuar para sempre?
lesson-show-proof = Mostrar a prova
lesson-hide-proof = Ocultar a prova
lesson-odd-rows-claim = Uma pilha ímpar só se divide em fileiras de tamanho ímpar.
lesson-odd-rows-picture = 9 peças em fileiras de 4: quatro duplas, e sobra uma peça
lesson-odd-rows-reason = Quando separamos uma pilha ímpar em duplas, uma peça fica sem dupla. Fileiras de tamanho par são feitas de duplas, então não têm lugar para essa peça. Só fileiras de tamanho ímpar dão certinho.
lesson-from-odd-claim = Em uma pilha ímpar, toda jogada deixa uma pilha par.
lesson-from-odd-picture = 9 peças em fileiras de 3. Sai uma fileira, e ficam três duplas
lesson-from-odd-reason = Uma fileira ímpar tem algumas duplas e a peça sem dupla. Tirando essa fileira, só ficam duplas: ímpar menos ímpar dá par.
lesson-from-even-claim = Em uma pilha par, você sempre pode deixar uma pilha ímpar.
lesson-from-even-picture = 6 peças em duplas. Sai uma peça, e a parceira dela fica sozinha
lesson-from-even-reason = 1 é divisor de todos os números. Tirando uma peça, a parceira dela fica sozinha.
lesson-proof-heading = Junte as três ideias.
lesson-proof-even = Se Alice tem uma pilha par, ela tira 1 e passa uma pilha ímpar para Bob. Faça ele o que fizer, ela recebe de volta uma pilha par e repete a jogada. A pilha vai diminuindo até alguém ficar sem jogada no 1. Só Bob recebe pilhas ímpares, então é ele quem fica sem jogada.
lesson-proof-odd = Se Alice começa com uma pilha ímpar, ela tem de passar uma pilha par para Bob (no 1, ela já começa sem jogada). Aí Bob usa o mesmo truque contra ela.
lesson-proof-answer = Alice ganha se n é par, e perde se n é ímpar.
lesson-proof-induction = Na matemática, isso se chama indução. A regra é verdadeira para 1. Suponha que seja verdadeira para todo número menor que n. Se n é par, existe uma jogada que deixa um número ímpar, então n ganha. Se n é ímpar, toda jogada deixa um número par, então n perde. Logo, a regra também é verdadeira para n.
lesson-proof-one-line = A resposta cabe em uma linha de código, por maior que seja n. Essa linha só serve para o jogo clássico, mas a tabela funciona com qualquer regra.
lesson-code-and-chart = O código e o gráfico

lesson-further-heading = Para ir além
lesson-codeforces = O mesmo jogo, mas ninguém pode subtrair 1. Aqui n pode chegar a um bilhão, então você precisa de um padrão. A maioria dos números mantém o seu { game-win-letter } ou { game-lose-letter }. Você consegue achar os que mudam?
lesson-codeforces-table = Abrir a tabela de “{ game-rules-no-ones }”
lesson-euler = São três pilhas, e cada jogada tira de uma delas. Quantas posições iniciais ganham? Agora { game-win-letter } e { game-lose-letter } não bastam. Sozinhas, as pilhas de { $piles } são todas { game-win-letter }. Mesmo assim, na sua vez, você ganha com pilhas de { $winner } e perde com pilhas de { $loser }. Você precisa do valor de cada pilha, chamado valor de Grundy.
lesson-euler-table = Abrir a tabela dos valores de Grundy
