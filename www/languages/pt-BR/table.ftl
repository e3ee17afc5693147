table-title = Tabela ganha/perde
table-title-one-pile = Uma pilha sozinha
table-title-worth = Quanto vale uma pilha

table-view-wins = Ganha/perde
table-view-remoteness = Distância
table-view-grundy = Grundy
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter }: quem vai jogar pode garantir a vitória. { game-lose-letter }:{"\u00A0"}não pode.
        [remoteness] A distância é o total de jogadas até o fim, se quem ganha tem pressa e quem perde resiste. Nas casas sombreadas e em negrito, quem vai jogar ganha.
        [grundy] Para achar o valor de uma pilha (valor de Grundy), liste quanto vale cada número que ela pode deixar. Pegue o primeiro entre 0, 1, 2… que não está na lista. Uma pilha sozinha só perde se vale 0.
    }

table-cell =
    { $ring ->
        [current] { $n }, { $content }, posição atual
        [reachable] { $n }, { $content }, a uma jogada
       *[none] { $n }, { $content }
    }
table-cell-outcome =
    { $wins ->
        [yes] ganha
       *[no] perde
    }
table-cell-remoteness =
    { $wins ->
        [yes] ganha, distância { $remoteness }
       *[no] perde, distância { $remoteness }
    }
table-cell-grundy = valor de Grundy { $grundy }

table-choose-a-cell = Escolha uma casa para ver o porquê.
table-no-move =
    { $wins ->
        [yes] { $n } ganha: não há jogada, e esse é o objetivo no misère.
       *[no] { $n } perde: não há jogada.
    }
table-winning-move = { $n } ganha: subtraia { $subtract } e deixe { $leaves }, que perde.
table-every-move-loses =
    { $count ->
        [1] { $n } perde: a única jogada deixa { $leaves }, que ganha.
        [2] { $n } perde: as jogadas deixam { $leaves }, e os dois ganham.
       *[other] { $n } perde: as jogadas deixam { $leaves }, e todos ganham.
    }
table-worth =
    { $count ->
        [0] { $n } vale { $worth } (valor de Grundy): não tem jogada.
        [1] { $n } vale { $worth } (valor de Grundy): pode deixar { $leaves }, que vale { $worths }, e o menor valor que falta é { $worth }.
       *[other] { $n } vale { $worth } (valor de Grundy): pode deixar { $leaves }, que valem { $worths }, e o menor valor que falta é { $worth }.
    }
table-more-numbers = outros { $count }
table-perfect-play-lasts =
    { $moves ->
        [1] O jogo perfeito dura { $moves } jogada, somando os dois lados.
       *[other] O jogo perfeito dura { $moves } jogadas, somando os dois lados.
    }
table-prime = { $n } é primo.
table-factors = { $n } = { $product }.

table-play-from-here = Jogar daqui
table-look-at = Ver o { $n }
table-key-current = agora
table-key-reachable = a uma jogada
table-misere-piles = Esta tabela não diz quem ganha com várias pilhas no misère. O Tutor diz.
table-game-beyond = A partida está em { $piles }, além desta tabela, que termina em { $last }.
table-go-to = Ir para
table-go = Ir
table-ends-before = Esta tabela termina em { $last }. Para chegar a { $n }, quem fez a página precisa aumentar o campo “to”.

table-last-position = Última posição
table-columns = Colunas
table-automatic = automático
table-range-note = Uma tela estreita pode mostrar menos colunas. Só as primeiras { $max } casas são impressas.
table-apply = Aplicar
