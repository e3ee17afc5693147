board-how-to-move = Tire um divisor de { $n }, mas não o número todo.
board-how-to-move-long = Tire um divisor deste número, mas não o número todo.
board-how-to-move-piles = Tire de uma pilha um divisor dela, mas não a pilha toda.

board-goal-one =
    { $wins ->
        [yes] Deixe 1 para ganhar.
       *[no] Se deixar 1, você perde.
    }
board-goal-ones =
    { $wins ->
        [yes] Deixe 1 em cada pilha para ganhar.
       *[no] Se deixar 1 em cada pilha, você perde.
    }
board-goal-last-move =
    { $wins ->
        [yes] Faça a última jogada para ganhar.
       *[no] Se fizer a última jogada, você perde.
    }

board-opponent =
    { $opponent ->
        [easy] Contra o computador, nível fácil.
        [medium] Contra o computador, nível médio.
        [alice] Você enfrenta Alice.
        [bob] Você enfrenta Bob.
       *[perfect] Contra o computador, nível perfeito.
    }
board-two-friends = Alice e Bob se revezam.
board-starter =
    { $who ->
        [computer] O computador começa.
        [alice] Alice começa.
        [bob] Bob começa.
       *[you] Você começa.
    }
board-you-are =
    { $who ->
        [bob] Você é Bob.
       *[alice] Você é Alice.
    }

board-turn =
    { $who ->
        [computer] Vez do computador.
        [alice] Vez de Alice.
        [bob] Vez de Bob.
       *[you] Sua vez.
    }
board-winner =
    { $who ->
        [computer] O computador ganhou.
        [alice] Alice ganhou.
        [bob] Bob ganhou.
       *[you] Você ganhou.
    }

board-took =
    { $who ->
        [computer] O computador tirou { $subtract } e deixou { $left }.
        [alice] Alice tirou { $subtract } e deixou { $left }.
        [bob] Bob tirou { $subtract } e deixou { $left }.
       *[you] Você tirou { $subtract } e deixou { $left }.
    }
board-took-from-pile =
    { $who ->
        [computer] O computador tirou { $subtract } da pilha { $pile } e deixou { $left }.
        [alice] Alice tirou { $subtract } da pilha { $pile } e deixou { $left }.
        [bob] Bob tirou { $subtract } da pilha { $pile } e deixou { $left }.
       *[you] Você tirou { $subtract } da pilha { $pile } e deixou { $left }.
    }
board-cannot-move =
    { $who ->
        [computer] O computador está sem jogada.
        [alice] Alice está sem jogada.
        [bob] Bob está sem jogada.
       *[you] Você está sem jogada.
    }
board-undone = Jogada desfeita.
board-restored = Partida anterior retomada.
board-number-is = O número é { $n }.
board-piles-are = As pilhas são { $piles }.

board-hint-win =
    { $piles ->
        [1] Subtraia { $subtract }:
       *[other] Subtraia { $subtract } da pilha { $pile }:
    }
board-hint-hold-out =
    { $piles ->
        [1] Nenhuma jogada ganha. Para resistir mais, subtraia { $subtract }:
       *[other] Nenhuma jogada ganha. Para resistir mais, subtraia { $subtract } da pilha { $pile }:
    }
board-hint-play-on =
    { $piles ->
        [1] Nenhuma jogada ganha. Para continuar, subtraia { $subtract }:
       *[other] Nenhuma jogada ganha. Para continuar, subtraia { $subtract } da pilha { $pile }:
    }

board-move-wins =
    { $who ->
        [computer] o computador ganha.
        [alice] Alice ganha.
        [bob] Bob ganha.
       *[you] você ganha.
    }
board-move-wins-at-once =
    { $who ->
        [computer] o computador ganha na hora.
        [alice] Alice ganha na hora.
        [bob] Bob ganha na hora.
       *[you] você ganha na hora.
    }
board-move-wins-in =
    { $moves ->
        [1]
            { $who ->
                [computer] o computador ganha em { $moves } jogada.
                [alice] Alice ganha em { $moves } jogada.
                [bob] Bob ganha em { $moves } jogada.
               *[you] você ganha em { $moves } jogada.
            }
       *[other]
            { $who ->
                [computer] o computador ganha em { $moves } jogadas.
                [alice] Alice ganha em { $moves } jogadas.
                [bob] Bob ganha em { $moves } jogadas.
               *[you] você ganha em { $moves } jogadas.
            }
    }
board-move-loses =
    { $who ->
        [computer] aí o computador ganha.
        [alice] aí Alice ganha.
        [bob] aí Bob ganha.
       *[you] aí você ganha.
    }
board-move-loses-at-once =
    { $who ->
        [computer] aí o computador ganha na hora.
        [alice] aí Alice ganha na hora.
        [bob] aí Bob ganha na hora.
       *[you] aí você ganha na hora.
    }
board-move-loses-in =
    { $moves ->
        [1]
            { $who ->
                [computer] aí o computador ganha em { $moves } jogada.
                [alice] aí Alice ganha em { $moves } jogada.
                [bob] aí Bob ganha em { $moves } jogada.
               *[you] aí você ganha em { $moves } jogada.
            }
       *[other]
            { $who ->
                [computer] aí o computador ganha em { $moves } jogadas.
                [alice] aí Alice ganha em { $moves } jogadas.
                [bob] aí Bob ganha em { $moves } jogadas.
               *[you] aí você ganha em { $moves } jogadas.
            }
    }

board-label =
    { $wins ->
        [yes] ganha
       *[no] perde
    }
board-label-counted =
    { $wins ->
        [yes] ganha em { $moves }
       *[no] perde em { $moves }
    }
board-label-explained = “Ganha em 3”: o vencedor joga 3 vezes.

board-counters-tip = Aperte as peças para ver cada jogada.
board-rows = { $n } dá { $count } fileiras de { $subtract }. Tirando uma, você deixa { $left }.
board-groups = { $n } dá { $count } grupos de { $subtract }. Tirando um, você deixa { $left }.
board-counters =
    { $n ->
        [1] { $n } peça
       *[other] { $n } peças
    }
board-counters-in-rows = { $n } peças em { $count } fileiras de { $subtract }; sai uma fileira
board-counters-in-groups = { $n } peças em { $count } grupos de { $subtract }; sai um grupo

board-name = Tabuleiro
board-pile = Pilha { $pile }
board-pile-holds = A pilha { $pile } tem { $n }
board-subtract = Subtrair { $subtract }
board-subtract-from-pile = Subtrair { $subtract } da pilha { $pile }
board-more = Mais
board-more-moves = { board-more }: todas as { $count } jogadas
board-more-moves-of-pile = { board-more }: todas as { $count } jogadas da pilha { $pile }
board-all-moves = { $count } jogadas a partir de { $n }
board-type-divisor = Digite um divisor
board-take = Tirar

board-undo = Desfazer
board-redo = Refazer
board-hint = Dica
